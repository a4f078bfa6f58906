#include "cluster/notices.hpp"

#include <fmt/core.h>

#include <sstream>

namespace crownhead::lobby::notice {
namespace {

using namespace news;

std::string words_of(const Here& here) {
  const auto& [seated, asker, watchers] = here.attendance;
  return fmt::format("here {} {:d} {:d} {:d} {} {:d}", here.rev, seated.first, seated.second, asker,
                     watchers, here.asks);
}

std::string words_of(const Said& said) {
  return fmt::format("said {} {}", number(said.seat), name_of(said.phrase));
}

std::string words_of(const QueueChanged& /*changed*/) {
  return "queue";
}

std::string words_of(const Started& started) {
  return fmt::format("started {} {} {} {}", started.game, started.from, started.players.first,
                     started.players.second);
}

std::string words_of(const PlayerChanged& changed) {
  return "token " + changed.player;
}

std::string words_of(const Reach& reach) {
  return fmt::format("reach {:d}", reach.reaches);
}

bool read_body(const std::string& topic, std::istream& words, Body& body) {
  std::string kind;
  words >> kind;
  if (kind == "here") {
    Here& here = body.emplace<Here>();
    auto& [seated, asker, watchers] = here.attendance;
    words >> here.rev >> seated.first >> seated.second >> asker >> watchers >> here.asks;
  } else if (kind == "said") {
    int seat = 0;
    std::string name;
    words >> seat >> name;
    const auto phrase = find_word<Phrase>(name);
    if (!phrase || (seat != 1 && seat != 2)) return false;
    body.emplace<Said>(Said{topic, static_cast<Seat>(seat), *phrase});
  } else if (kind == "started") {
    auto& [game, from, players] = body.emplace<Started>();
    words >> game >> from >> players.first >> players.second;
  } else if (kind == "token") {
    words >> body.emplace<PlayerChanged>().player;
  } else if (kind == "reach") {
    words >> body.emplace<Reach>().reaches;
  } else if (kind == "queue") {
    body.emplace<QueueChanged>();
  } else {
    return false;
  }
  return !words.fail();
}

}  // namespace

std::string write(const Notice& notice) {
  const auto words = [](const auto& body) { return words_of(body); };
  return fmt::format("{} {}", notice.sender, std::visit(words, notice.body));
}

std::optional<Notice> read(const std::string& topic, const std::string& text) {
  std::istringstream words{text};
  std::optional<Notice> notice{std::in_place};
  words >> notice->sender;
  if (!read_body(topic, words, notice->body)) notice.reset();
  return notice;
}

}  // namespace crownhead::lobby::notice
