#include "crowd.hpp"

#include <algorithm>
#include <random>
#include <vector>

namespace crownhead::load {
namespace {

/// Their connections fit in the shortest queue of any listener here, which is Node's 511.
constexpr std::size_t most_arriving = 250;

}  // namespace

Crowd::Crowd(Session& session, std::size_t games) : session_(session) {
  std::minstd_rand random;
  for (std::size_t number = 0; number < games; ++number) {
    pairs_.emplace_back(session, number, random());
  }
}

void Crowd::seat() {
  std::size_t node = 0;
  for (PlayerPair& pair : pairs_) {
    session_.loop.run_until([&] { return session_.busy < most_arriving; });
    pair.seat(node++);
  }
  session_.loop.run_until([&] { return session_.busy == 0; });
}

void Crowd::play(Span interval) {
  // In order of creation, each commit would find its games on a few adjacent pages.
  std::vector<std::reference_wrapper<PlayerPair>> shuffled{pairs_.begin(), pairs_.end()};
  std::ranges::shuffle(shuffled, std::minstd_rand{});
  Instant first = Clock::now();
  for (PlayerPair& pair : shuffled) pair.play(first += interval / std::ssize(pairs_), interval);
}

void Crowd::pause() {
  for (PlayerPair& pair : pairs_) pair.pause();
  session_.loop.forget_tasks();
  session_.loop.run_until([&] { return session_.busy == 0; });
}

}  // namespace crownhead::load
