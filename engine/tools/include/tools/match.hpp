#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/game.hpp"
#include "tools/scoreboard.hpp"

namespace crownhead::tools {

using Seconds = std::chrono::duration<double>;

/// One of a match's two players.
struct Entrant {
  std::string name;  ///< A level, or else a shell command that starts a Hub engine.
  Seconds move_time{0.1};
  std::optional<std::uint64_t> nodes;  ///< A move, in place of the time.
};

/// When the players' own scores end a game early. A man is 100.
struct Adjudication {
  int win_score = 300;
  int win_moves = 4;  ///< By each side, in a row. An only move has no score, and is passed over.
  int draw_score = 10;
  int draw_moves = 8;
  int draw_from = 40;  ///< The first move whose score counts towards a draw.
};

struct MatchPlan {
  const engine::Variant* variant = nullptr;
  std::array<Entrant, 2> entrants;
  int games = 200;  ///< An even number: each opening is played from both sides.
  int opening_plies = 6;
  std::uint64_t seed = 1;
  int concurrency = 1;
  std::filesystem::path tables;  ///< The folder for Expert's ending tables. Empty uses none.
  std::optional<Adjudication> adjudication;
  Seconds patience{10};  ///< How late an outside engine's answer may be.
};

/// What a player has spent on the moves at which it had a choice.
struct TimeUsed {
  Seconds time{};
  int moves = 0;
};

struct PlayedGame {
  engine::Game game;
  int number = 0;             ///< From 0. Games 2n and 2n + 1 share an opening.
  engine::Side first_side{};  ///< Which side the first entrant had.
  std::optional<engine::Side> winner;
  std::string ending;                 ///< Why it ended, in a few words.
  std::string fault;                  ///< What the loser did, if it forfeited.
  std::array<TimeUsed, 2> time_used;  ///< By entrant.
};

struct Standing {
  Scoreboard scoreboard;  ///< The first entrant's.
  std::array<TimeUsed, 2> time_used;
  std::map<std::string, int> endings;
  std::vector<std::string> faults;
};

using AfterGame = std::function<void(const PlayedGame&, const Standing&)>;

/// Plays the match, and calls `after_game` from one thread at a time. Throws if the plan is
/// impossible or an outside engine does not start.
Standing play_match(const MatchPlan& plan, const AfterGame& after_game);

}  // namespace crownhead::tools
