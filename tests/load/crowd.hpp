#pragma once

#include <deque>

#include "player_pair.hpp"

namespace crownhead::load {

/// Many pairs. Their first games are taken up at all stages, so that from the first second games
/// end and begin as often as they would after an hour.
class Crowd {
 public:
  Crowd(Session& session, std::size_t games);

  /// Returns once everyone has the state of a game in play.
  void seat();

  /// Each game has a move in each `interval`, at moments spread evenly; zero is flat out.
  void play(Span interval);

  /// Returns once every move that was sent has arrived.
  void pause();

 private:
  Session& session_;
  std::deque<PlayerPair> pairs_;
};

}  // namespace crownhead::load
