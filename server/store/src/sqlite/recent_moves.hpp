#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>

#include "ports/game_store.hpp"
#include "sqlite/connection.hpp"

namespace crownhead::store::sqlite {

/// Spares a move the rewriting of its game's row, which would cost a page of the file.
///
/// What the move changes of that row is added to the end of the table `recent`, and a game's latest
/// entry there overrides its row. Only an entry that is still the latest as it leaves the table is
/// copied to the row. An index of the latest entries would cost a page too, so each connection
/// keeps its own in memory.
///
/// On a connection that has one of these, `games` is a view of the rows with their entries applied,
/// and the table is `main.games`. The view leaves `changed` as it is, for the sake of its index.
class RecentMoves {
 public:
  /// The database must be of the current format, and outlive this.
  explicit RecentMoves(Connection& database);
  RecentMoves(const RecentMoves&) = delete;
  RecentMoves& operator=(const RecentMoves&) = delete;

  /// Takes in the entries that are new to this connection. Call it as each transaction begins.
  void catch_up();

  /// Entries may have been rolled back.
  void forget();

  /// How many games the index holds.
  std::size_t games() const { return latest_.size(); }

  /// A game with a wake-up in its row must keep one.
  void add(std::int64_t game, Rev rev, std::int64_t last_event, const ports::Summary& summary,
           Date date);

  /// The game's row has been written, and nothing overrides it.
  void supersede(std::int64_t game, Date date);

  /// Blanks the entries of a game that is being deleted, on a connection that has one of these.
  static void erase(sql::Connection& database, std::int64_t game);

  /// Whether enough has been added since the last trim().
  bool needs_trim() const;

  /// Removes a bounded batch of the entries that are old by `now`, or by the latest if that is
  /// later.
  void trim(Date now = {});

 private:
  void note_added(std::int64_t game, Date date);
  void copy_to_rows(std::int64_t last);
  void requeue(std::int64_t last);

  Connection& database_;
  boost::unordered_flat_map<std::int64_t, std::int64_t> latest_;
  std::int64_t newest_ = 0;
  std::size_t prune_at_ = 0;
  std::int64_t untrimmed_ = 0;
  Date last_added_;
  bool copy_failed_ = false;
};

}  // namespace crownhead::store::sqlite
