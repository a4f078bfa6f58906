#include "rooms/computer_seats.hpp"

namespace crownhead::lobby {

bool ComputerSeats::think(LiveRoom& live, Time now) {
  if (thinks(live)) return true;
  cancel(live);

  const room::Room& room = *live.room;
  std::optional<Duration> time_left;
  if (room.clock_runs()) time_left = room.left_at(now)[room.turn()];
  const auto found = [this, &live](std::optional<engine::Move> move) {
    const Step step = std::exchange(live.thinking, std::nullopt)->step;
    if (!move) return play_(live, std::nullopt);
    play_(live, room::Command{.action = room::command::ComputerMove{step, std::move(move->path)}});
  };
  const std::stop_source cancel;
  const bool started =
      world_.searcher.start({room.game.recent(), *room.settings.level, world_.random(), time_left,
                             live.owner, cancel.get_token()},
                            found);
  if (started) live.thinking = {cancel, room.step};
  return started;
}

void ComputerSeats::cancel(LiveRoom& live) {
  if (live.thinking) std::exchange(live.thinking, std::nullopt)->cancel.request_stop();
}

}  // namespace crownhead::lobby
