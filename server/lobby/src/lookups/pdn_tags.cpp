#include "lookups/pdn_tags.hpp"

#include <fmt/core.h>

#include <utility>

namespace crownhead::lobby {
namespace {

std::string name_for(const LiveRoom& live, Seat seat) {
  const room::Room& room = *live.room;
  if (room.is_computer(seat)) {
    const engine::Level level = *room.settings.level;
    return fmt::format("Computer ({}{})", has_name(level) ? "" : "level ", name_of(level));
  }
  if (!live.seat_names[seat].empty()) return live.seat_names[seat];
  return fmt::format("Player {}", number(seat));
}

std::string date_of(const room::Room& room) {
  const std::chrono::year_month_day day{std::chrono::floor<std::chrono::days>(room.created)};
  return fmt::format("{:04}.{:02}.{:02}", int{day.year()}, unsigned{day.month()},
                     unsigned{day.day()});
}

}  // namespace

engine::PdnTags pdn_tags_of(const LiveRoom& live, std::string site) {
  return pdn_tags_of(*live.room, std::move(site), fmt::format("Game {}", live.id),
                     {name_for(live, Seat::first), name_for(live, Seat::second)});
}

engine::PdnTags pdn_tags_of(const room::Room& room, std::string site, std::string event,
                            const BySeat<std::string>& names) {
  engine::PdnTags tags{.event = std::move(event),
                       .site = std::move(site),
                       .date = date_of(room),
                       .white = names[room.seat_of(engine::Side::white)],
                       .black = names[room.seat_of(engine::Side::black)]};
  if (const auto& result = room.result) {
    if (result->winner) tags.winner = room.side_of(*result->winner);
    tags.drawn = !result->winner && result->reason != Reason::aborted;
    tags.termination = name_of(result->reason);
  }
  return tags;
}

}  // namespace crownhead::lobby
