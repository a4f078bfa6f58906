#pragma once

#include <list>
#include <memory>
#include <string>

#include "board.hpp"

namespace crownhead::load {

/// Two players with names, each on a connection of their own, who meet at one board or several.
class PlayerPair {
 public:
  explicit PlayerPair(Session& session);
  PlayerPair(const PlayerPair&) = delete;
  PlayerPair& operator=(const PlayerPair&) = delete;

  /// See Board.
  Board& add_board(std::size_t script, std::size_t first_ply);

  /// Connects both players, to `node` and the next. They begin their games or go back to them.
  void seat(std::size_t node);

 private:
  struct Player {
    std::unique_ptr<WebSocket> socket;
    std::string token;
    bool welcomed = false;
  };

  void send(Seat seat, std::string_view request);
  void hear(Seat seat, std::string_view message);
  void welcome(Seat seat, std::string_view token);

  Session& session_;
  BySeat<Player> players_;
  Board::Players for_boards_;
  std::list<Board> boards_;
  /// Those that have asked for a game, in the order in which they will be answered.
  std::list<Board*> creating_;
};

}  // namespace crownhead::load
