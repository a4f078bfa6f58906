// Prints the engine's figures for docs/performance.md. Times are this process's CPU time.

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <string>

#include "engine/coach.hpp"
#include "engine/computer.hpp"
#include "engine/notation.hpp"
#include "engine/pdn.hpp"
#include "samples.hpp"
#include "tools/perft.hpp"

namespace crownhead::engine::testing {
namespace {

constexpr std::size_t positions_each = 100;

double milliseconds(const auto& work) {
  const std::clock_t start = std::clock();
  work();
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// Medium against itself after a random opening, to between one and three plies for each man.
Game middle_game(const Variant& variant, std::mt19937_64& random) {
  Game game = play_at_random(Game(variant, variant.start()), 4, random);
  for (auto plies = variant.men + random() % variant.men * 2; plies > 0 && !game.verdict();
       --plies) {
    game.play(choose(game, Level::medium, random(), [] { return false; }).move);
  }
  return game;
}

Game king_ending(const Variant& variant, std::mt19937_64& random) {
  const auto kings = [&] { return Force{.kings = 2 + static_cast<int>(random() % 9)}; };
  const Force white = kings();
  return {variant, scatter(variant, white, kings(), random)};
}

/// Leaves out positions with a jump to make, which are quicker.
void time_hard(const Variant& variant, Game (*make)(const Variant&, std::mt19937_64&)) {
  std::mt19937_64 random(1);
  std::vector<double> times;
  while (times.size() < positions_each) {
    const Game game = make(variant, random);
    if (game.verdict() || game.must_jump()) continue;
    times.push_back(milliseconds([&] { choose(game, Level::hard, 1, [] { return false; }); }));
  }
  std::ranges::sort(times);
  std::printf(" %.1f | %.1f |", times[times.size() / 2], times.back());
}

void time_explosive(const Composed& composed) {
  const Variant& variant = *find_variant(composed.variant);
  const Game game(variant, read_fen(variant, composed.fen));
  const std::vector<Move> outcomes = game.routes(0);
  const auto median = [](const auto& work) {
    std::array<double, 9> times{};
    std::ranges::generate(times, [&] { return milliseconds(work); });
    std::ranges::sort(times);
    return times[times.size() / 2];
  };
  std::printf("| %s | %llu | %zu | %.1f | %.1f | %.3f |\n", std::string(variant.name).c_str(),
              static_cast<unsigned long long>(perft(variant, game.position(), 1, Counting::routes)),
              outcomes.size(), median([&] { game.routes(500); }),
              median([&] { game.find_route(outcomes.back().path); }),
              median([&] { game.verdict_after(outcomes.back()); }));
}

void print_figures() {
  std::puts("| variant | middle game: median ms | worst | kings: median ms | worst |");
  for (const Variant* variant : variants()) {
    std::printf("| %s |", std::string(variant->name).c_str());
    time_hard(*variant, middle_game);
    time_hard(*variant, king_ending);
    std::puts("");
  }
  std::puts("\n| explosive | routes | outcomes | listing, ms | checking a route | verdict |");
  for (const Composed& composed : explosive) time_explosive(composed);
}

/// Medium against itself, with every tenth move at random so that there are mistakes to confirm.
Game sixty_moves(const Variant& variant, std::mt19937_64& random) {
  while (true) {
    Game game(variant, variant.start());
    while (game.played().size() < 120 && !game.verdict()) {
      const Level level = random() % 10 == 0 ? Level::easy : Level::medium;
      game.play(choose(game, level, random(), [] { return false; }).move);
    }
    if (game.played().size() == 120) return game;
  }
}

void print_coach_figures() {
  std::puts("| variant | hint: median ms | worst | review of 120 plies: worst s |");
  for (const Variant* variant : variants()) {
    std::mt19937_64 random(1);
    std::vector<double> hints;
    while (hints.size() < 20) {
      const Game game = (hints.size() % 4 == 0 ? king_ending : middle_game)(*variant, random);
      if (game.verdict() || game.must_jump()) continue;
      hints.push_back(milliseconds([&] { hint(game, [] { return false; }); }));
    }
    std::ranges::sort(hints);
    double slowest = 0;
    for (int games = 0; games < 3; ++games) {
      const Game game = sixty_moves(*variant, random);
      slowest = std::max(
          slowest, milliseconds([&] { review(game, [] { return false; }, [](std::size_t) {}); }));
    }
    std::printf("| %s | %.0f | %.0f | %.1f |\n", std::string(variant->name).c_str(),
                hints[hints.size() / 2], hints.back(), slowest / 1000);
  }
}

/// Random games of up to 100 plies, of each variant in turn, for timing `crownhead-engine replay`.
void print_games(std::size_t games) {
  std::mt19937_64 random(1);
  for (std::size_t n = 0; n < games; ++n) {
    const Variant& variant = *variants()[n % variants().size()];
    std::puts(write_pdn(play_at_random(Game(variant, variant.start()), 100, random),
                        {.event = "Benchmark"})
                  .c_str());
  }
}

}  // namespace
}  // namespace crownhead::engine::testing

int main(int argc, char** argv) {
  using namespace crownhead::engine::testing;
  if (argc == 1) {
    print_figures();
  } else if (argc == 2 && std::string_view(argv[1]) == "coach") {
    print_coach_figures();
  } else if (argc == 3 && std::string_view(argv[1]) == "pdn") {
    print_games(std::strtoul(argv[2], nullptr, 10));
  } else {
    std::fputs("usage: engine-benchmark [coach | pdn GAMES]\n", stderr);
    return 1;
  }
}
