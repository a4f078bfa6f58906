#pragma once

#include "pdn/lexer.hpp"

/// Looks ahead to tell where a game begins and ends. Reading stays linear because a comment that
/// is looked over is always taken next, and so is never scanned again from further in.
namespace crownhead::engine::pdn {

/// Skips prose, and leaves `lexer` at the start of a game. Returns whether there is one.
bool find_game(Lexer& lexer);

/// Whether the moves that come next belong to the game before them. Among games that have tags,
/// a move with no number does.
bool moves_go_on(Lexer lexer, bool games_have_tags);

}  // namespace crownhead::engine::pdn
