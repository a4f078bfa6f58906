#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "ports/shared_store.hpp"
#include "ports/tournament_store.hpp"

namespace crownhead::store::sqlite {
class Connection;
namespace event_log {
class Appender;
}
}  // namespace crownhead::store::sqlite

namespace crownhead::fakes {

/// What outlives a crash: the server's own SQLite tables in memory, and what only PostgreSQL keeps.
/// A function that has a namesake in a store does at once what that one promises.
struct Disk {
  struct Search {
    ports::Ticket ticket;
    Time held_at;
    std::optional<GameId> game;  ///< Once it has ended.
  };

  Disk();
  ~Disk();

  std::unique_ptr<store::sqlite::Connection> database;
  std::unique_ptr<store::sqlite::event_log::Appender> log;
  Time time;
  std::vector<Search> searches;
  std::map<ports::TicketId, ports::NoShow> no_shows;
  std::optional<Date> advanced;
  std::optional<Date> someone_off_bus;

  /// Told of each append as it becomes durable.
  std::function<void(const ports::Append&)> witness;
  std::function<void(const ports::TournamentAppend&)> tournament_witness;
  /// Told of each ticket as it joins the queue.
  std::function<void(const ports::Ticket&)> ticket_witness;

  ports::Outcome append(const std::vector<ports::Append>& appends, Time now, Date date);
  ports::Outcome append_tournament(const ports::TournamentAppend& change, Time now, Date date);
  std::vector<std::string> load(const GameId& game) const;

  std::int64_t count_games() const;
  /// Runs a statement behind the server's back. Answers with its rows' first column.
  std::vector<std::string> sql(const char* statement) const;
  /// Stores a game again with other events, as damage would. With none it is deleted.
  void overwrite(const GameId& game, const std::vector<std::string>& events) const;

  ports::TimeReading keep_time(bool on_bus, Date date);
  Rev rev(const GameId& game) const;
  ports::Tail tail(const GameId& game, Rev known) const;
  ports::QueueView update_queue(const ports::QueueChange& change);
  ports::Outcome pair(const BySeat<ports::NoShow>& seats, const ports::Append& game, Date date);

 private:
  Search* find_search(const ports::TicketId& id);
  void withdraw(const std::vector<PlayerId>& players);
};

}  // namespace crownhead::fakes
