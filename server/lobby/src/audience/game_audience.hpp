#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>

#include "audience/audience.hpp"
#include "room/decide.hpp"

namespace crownhead::lobby {

/// Who has a game open at one lobby, or at several.
struct Attendance {
  BySeat<bool> seated;
  bool asker = false;  ///< The visitor whose request for a seat stands.
  std::size_t watchers = 0;
  BySeat<bool> in_view;  ///< The seat's player is looking at the game.

  Attendance& operator+=(const Attendance& more);
  bool operator==(const Attendance&) const = default;
};

/// The connections that have one game open, and what that says about who is present.
class GameAudience {
 public:
  struct Member {
    std::shared_ptr<Connection> connection;
    std::optional<Seat> seat;
    bool in_view = true;  ///< Until the connection says otherwise.
  };

  using Members = Audience<Member>;

  /// Nobody knows since when the players have been away, so their grace starts `now`.
  explicit GameAudience(Time now) : absent_since_{now, now} {}

  const Members& players() const { return players_; }
  const Members& watchers() const { return watchers_; }
  Members& players() { return players_; }
  Members& watchers() { return watchers_; }
  bool empty() const { return players_.empty() && watchers_.empty(); }
  bool has(ConnectionId id) const { return players_.has(id) || watchers_.has(id); }

  template <class Visit>
  void for_each(Visit visit) const {
    for (const auto& [id, member] : players_) visit(member);
    for (const auto& [id, member] : watchers_) visit(member);
  }

  /// The first member, unless there is one from `address`.
  const Connection* first_unless_from(const std::string& address) const;

  void send(std::string message, const Connection* except = nullptr) const;

  /// Seats a connection as its identity entitles it.
  void add(const std::shared_ptr<Connection>& connection, const room::Room& room, Time now);

  void remove(ConnectionId id, Time now);

  /// Notes whether a member has the game in view. Answers whether that is news.
  bool look(ConnectionId id, bool in_view);

  /// It asks for a player and not a seat, since two people may share a seat once a game is over.
  bool in_view_here(const PlayerId& player) const;

  /// Seats everyone again, as their identities now entitle them.
  void reseat(const room::Room& room, Time now);

  /// Does that if the room's seats have changed hands.
  void follow(const room::Room& room, Time now);

  Attendance here(const room::Room& room) const;

  /// Counts in those at other lobbies. Answers whether that is news.
  bool set_elsewhere(const Attendance& attendance, Time now);

  // These count in the other lobbies.
  std::size_t watcher_count() const { return watchers_.size() + elsewhere_.watchers; }
  BySeat<bool> in_view(const room::Room& room) const;
  BySeat<bool> present(const room::Room& room) const;
  room::Presence presence(const room::Room& room) const;

 private:
  void place(const std::shared_ptr<Connection>& connection, const room::Room& room);
  Member* find(ConnectionId id);
  bool sits_here(Seat seat) const;
  bool asker_is_here(const room::Room& room) const;
  void note_absences(Time now);

  Members players_;
  Members watchers_;
  Attendance elsewhere_;
  BySeat<PlayerId> seated_as_;
  BySeat<PlayerId> co_seated_as_;
  BySeat<std::optional<Time>> absent_since_;
};

}  // namespace crownhead::lobby
