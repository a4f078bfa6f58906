#include "rooms/computer_seats.hpp"

namespace crownhead::lobby {

bool ComputerSeats::think(LiveRoom& live, Time now) {
  if (thinks(live)) return true;
  cancel(live);

  const room::Room& room = *live.room;
  std::optional<Duration> time_left;
  if (room.clock_runs()) time_left = room.left_at(now)[room.turn()];
  const auto found = [this, &live](engine::Move move) {
    const Step step = std::exchange(live.thinking, std::nullopt)->step;
    play_(live, {.action = room::command::ComputerMove{step, std::move(move.path)}});
  };
  const auto search =
      world_.searcher.start({room.game, *room.settings.level, world_.random(), time_left}, found);
  if (search) live.thinking = {*search, room.step};
  return search.has_value();
}

void ComputerSeats::cancel(LiveRoom& live) {
  if (live.thinking) world_.searcher.cancel(std::exchange(live.thinking, std::nullopt)->search);
}

}  // namespace crownhead::lobby
