#include "player_pair.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace crownhead::load {
namespace {

/// peers/state.mjs has the same names.
constexpr BySeat<std::string_view> naming{R"({"type":"name","name":"Margaret"})",
                                          R"({"type":"name","name":"José María"})"};

}  // namespace

PlayerPair::PlayerPair(Session& session)
    : session_(session),
      for_boards_{.send = std::bind_front(&PlayerPair::send, this),
                  .create = [this](Board& board, std::string_view request) {
                    creating_.push_back(&board);
                    send(Seat::first, request);
                  }} {}

Board& PlayerPair::add_board(std::size_t script, std::size_t first_ply) {
  return boards_.emplace_back(session_, for_boards_, script, first_ply);
}

void PlayerPair::seat(std::size_t node) {
  const Dialect& dialect = session_.server.dialect();
  const BySeat<std::string> paths = dialect.reserve(session_.server.address(node));
  session_.busy += boards_.size();
  for (const Seat seat : both_seats) {
    Player& player = players_[seat];
    WebSocket::Handlers handlers{
        .opened = [&dialect, &player] { dialect.greet(*player.socket, player.token); },
        .received = [this, seat](std::string_view message) { hear(seat, message); },
        .closed =
            [this] {
              if (!session_.closing) throw std::runtime_error{"the server closed a connection"};
              --session_.connections;
            }};
    player.welcomed = false;
    player.socket = std::make_unique<WebSocket>(session_.loop, session_.server.address(node++),
                                                paths[seat], std::move(handlers));
    ++session_.connections;
  }
}

void PlayerPair::send(Seat seat, std::string_view request) {
  session_.server.dialect().send(*players_[seat].socket, request);
}

void PlayerPair::hear(Seat seat, std::string_view message) {
  session_.counters.bytes_received += message.size();
  const News news = session_.server.dialect().read(*players_[seat].socket, message);
  if (news.kind == News::Kind::welcome) return welcome(seat, news.token);
  if (news.kind != News::Kind::state) return;
  const auto board = std::ranges::find(boards_, news.game, &Board::game);
  if (news.status != "waiting") {
    if (board != boards_.end()) board->see(seat, news);
  } else if (board == boards_.end() && !creating_.empty()) {
    creating_.front()->join(news.game);
    creating_.pop_front();
  }
}

void PlayerPair::welcome(Seat seat, std::string_view token) {
  if (std::exchange(players_[seat].token, token).empty()) send(seat, naming[seat]);
  players_[seat].welcomed = true;
  if (!players_[other(seat)].welcomed) return;
  for (Board& board : boards_) board.sit_down();
}

}  // namespace crownhead::load
