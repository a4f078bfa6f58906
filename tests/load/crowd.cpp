#include "crowd.hpp"

#include <algorithm>
#include <random>

namespace crownhead::load {
namespace {

/// Their connections fit in the shortest queue of any listener here, which is Node's 511.
constexpr std::size_t most_arriving = 250;

}  // namespace

Crowd::Crowd(Session& session, std::size_t games, std::size_t most_pairs) : session_(session) {
  std::minstd_rand random;
  for (std::size_t number = 0; number < games; ++number) {
    if (number < most_pairs) pairs_.emplace_back(session);
    boards_.push_back(&pairs_[number % most_pairs].add_board(number, random()));
  }
  // In order of creation, each commit would find its games on a few adjacent pages.
  std::ranges::shuffle(boards_, std::minstd_rand{});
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
  Instant first = Clock::now();
  for (Board* board : boards_) board->play(first += interval / std::ssize(boards_), interval);
}

void Crowd::pause() {
  for (Board* board : boards_) board->pause();
  session_.loop.forget_tasks();
  session_.loop.run_until([&] { return session_.busy == 0; });
}

}  // namespace crownhead::load
