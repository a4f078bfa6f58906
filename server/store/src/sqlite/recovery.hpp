#pragma once

#include "sqlite/connection.hpp"

namespace crownhead::store::sqlite {

/// If the table `recent` is damaged, sets it aside, and finds in the log the moves that the games'
/// rows lack. A list then shows such a game as it was, until its next move. Answers whether it did.
/// The connection must not have RecentMoves yet.
bool recover_recent_moves(Connection& database);

}  // namespace crownhead::store::sqlite
