// store-benchmark
// The CPU time, of all threads, that storing one move takes when 100 are asked for at a time.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <random>

#include "../support/mailbox.hpp"
#include "../support/scratch.hpp"
#include "store/sqlite_store.hpp"

namespace crownhead::test {
namespace {

constexpr int moves_at_a_time = 100;
constexpr int moves_timed = 50'000;

// As long as real ones.
constexpr std::size_t event_bytes = 55;
constexpr std::size_t card_bytes = 160;
constexpr std::size_t player_bytes = 32;

double microseconds_a_move(int games, bool timed) {
  const Scratch folder;
  Mailbox mailbox;
  store::SqliteStore store{folder.path, {.post = mailbox.poster()}};
  std::vector<Rev> revs(games);
  std::minstd_rand random;
  Time now;

  const auto play = [&](int moves) {
    for (int asked = 0, stored = 0; asked < moves; now += Duration{10}) {
      for (int i = 0; i < moves_at_a_time; ++i, ++asked) {
        const auto game = random() % games;
        const PlayerId player = std::to_string(game) + std::string(player_bytes, 'p');
        ports::Summary summary{Status::playing, {player, player}, {}, std::string(card_bytes, 'c')};
        if (timed) summary.wake_at = now + Duration{random() % 600'000};
        store.append(
            {{std::to_string(game), revs[game]++, {std::string(event_bytes, 'e')}, summary}}, now,
            Date{now.time_since_epoch()}, [&](ports::Outcome outcome) {
              if (outcome != ports::Outcome::stored) std::abort();
              ++stored;
            });
      }
      mailbox.run_until([&] { return stored == asked; });
    }
  };
  play(games * 5);
  const std::clock_t start = std::clock();
  play(moves_timed);
  return 1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / moves_timed;
}

}  // namespace
}  // namespace crownhead::test

int main() {
  for (const int games : {1000, 9000}) {
    for (const bool timed : {false, true}) {
      std::cout << games << (timed ? " timed" : " untimed")
                << " games: " << crownhead::test::microseconds_a_move(games, timed)
                << " µs a move\n";
    }
  }
}
