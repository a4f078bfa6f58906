#include "challenger.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <utility>

namespace crownhead::load {

Challenger::Challenger(Session& session, std::size_t number, std::string level, Span pause)
    : session_(session),
      level_(std::move(level)),
      pause_(pause),
      random_(number + 1),
      socket_(session.loop, session.server.address(number), "/ws",
              {.opened = [this] { crownhead_dialect().greet(socket_, ""); },
               .received = [this](std::string_view message) { hear(message); }}) {}

void Challenger::create() const {
  socket_.send(fmt::format(R"({{"type":"create","mode":"computer","level":"{}"}})", level_));
}

void Challenger::hear(std::string_view message) {
  const News news = crownhead_dialect().read(socket_, message);
  if (news.kind == News::Kind::welcome) return create();
  if (news.kind != News::Kind::state) return;
  if (news.status == "over") {
    moved_.reset();
    socket_.send(fmt::format(R"({{"type":"close","game":"{}"}})", news.game));
    return create();
  }

  const auto moves = nlohmann::json::parse(message).at("moves");
  if (moves.empty()) return;
  if (moved_) session_.counters.computer.add(Clock::now() - *moved_);
  const std::string move =
      fmt::format(R"({{"type":"move","game":"{}","step":{},"path":{}}})", news.game, news.step,
                  moves[random_() % moves.size()].at("path").dump());
  const Span thought{std::uniform_int_distribution<Span::rep>{0, 2 * pause_.count()}(random_)};
  session_.loop.at(Clock::now() + thought, [this, move] {
    moved_ = Clock::now();
    socket_.send(move);
  });
}

}  // namespace crownhead::load
