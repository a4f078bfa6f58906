#include "pairing/queue.hpp"

#include "base/secrets.hpp"

namespace crownhead::lobby {

room::NewGame quick_match(const World& world, const engine::Variant& variant,
                          const BySeat<PlayerId>& players, Time now) {
  using namespace std::chrono_literals;
  const room::event::Created created{
      .settings = {.mode = Mode::quick,
                   .variant = &variant,
                   .start = variant.start(),
                   .clock = TimeControl{.start = {10min, 10min}, .increment = 5s}},
      .players = world.random() % 2 == 0 ? players : players.swapped(),
      .date = world.date()};
  return {new_game_id(world.random), room::create(created, now)};
}

}  // namespace crownhead::lobby
