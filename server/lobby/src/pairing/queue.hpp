#pragma once

#include <cstddef>
#include <functional>

#include "base/connection.hpp"
#include "room/decide.hpp"

namespace crownhead::lobby {

/// Quick match. Of those who want the same variant, it pairs the two who have waited longest.
class Queue {
 public:
  virtual ~Queue() = default;

  /// Starts the connection's one search. Asking again for the same variant keeps its place.
  virtual void enter(const Reply& reply, const engine::Variant& variant) = 0;

  /// Ends the connection's search, and then calls `then` if it is set. If the search is being
  /// paired just now, the pairing goes first.
  virtual void leave(const Connection& connection, std::function<void()> then) = 0;

  /// Ends the searches of players who have begun a game with each other, and tells them so.
  virtual void withdraw(const BySeat<PlayerId>& players) = 0;

  /// Keeps a search in step with its connection, once that has come to hold more seats.
  virtual void reidentify(const Connection& connection) = 0;

  /// Looks for pairs again. Call it at least once a second.
  virtual void tick() = 0;

  /// The searches of this lobby's connections.
  virtual std::size_t size() const = 0;
};

/// A Quick match between two players, with seats drawn at random.
room::NewGame quick_match(const World& world, const engine::Variant& variant,
                          const BySeat<PlayerId>& players, Time now);

}  // namespace crownhead::lobby
