#pragma once

#include <deque>
#include <vector>

#include "player_pair.hpp"

namespace crownhead::load {

/// Many pairs. Their first games are taken up at all stages, so that from the first second games
/// end and begin as often as they would after an hour.
class Crowd {
 public:
  /// Each game has a pair of its own, unless that would be more than `most_pairs`.
  Crowd(Session& session, std::size_t games, std::size_t most_pairs = SIZE_MAX);

  /// Returns once everyone has the state of a game in play.
  void seat();

  /// Each game has a move in each `interval`, at moments spread evenly; zero is flat out.
  void play(Span interval);

  /// Returns once every move that was sent has arrived.
  void pause();

 private:
  Session& session_;
  std::deque<PlayerPair> pairs_;
  std::vector<Board*> boards_;
};

}  // namespace crownhead::load
