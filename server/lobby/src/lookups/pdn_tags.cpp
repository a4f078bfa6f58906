#include "lookups/pdn_tags.hpp"

#include <fmt/core.h>

namespace crownhead::lobby {
namespace {

std::string name_for(const room::Room& room, engine::Side side) {
  const Seat seat = room.seat_of(side);
  if (seat == Seat::second && room.settings.level) {
    return fmt::format("Computer ({})", name_of(*room.settings.level));
  }
  return fmt::format("Player {}", number(seat));
}

std::string date_of(const room::Room& room) {
  const std::chrono::year_month_day day{std::chrono::floor<std::chrono::days>(room.created)};
  return fmt::format("{:04}.{:02}.{:02}", int{day.year()}, unsigned{day.month()},
                     unsigned{day.day()});
}

}  // namespace

engine::PdnTags pdn_tags_of(const GameId& id, const room::Room& room) {
  engine::PdnTags tags{.event = fmt::format("Game {}", id),
                       .site = "Crownhead",
                       .date = date_of(room),
                       .white = name_for(room, engine::Side::white),
                       .black = name_for(room, engine::Side::black)};
  if (const auto& result = room.result) {
    if (result->winner) tags.winner = room.side_of(*result->winner);
    tags.drawn = !result->winner && result->reason != Reason::aborted;
    tags.termination = name_of(result->reason);
  }
  return tags;
}

}  // namespace crownhead::lobby
