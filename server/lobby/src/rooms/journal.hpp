#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "lobby/lobby.hpp"
#include "room/decide.hpp"
#include "rooms/service_time.hpp"

namespace crownhead::lobby {

/// How a commit ended, once any doubt that a read could clear has been cleared.
enum class Committed {
  stored,
  conflict,  ///< Not stored: someone else changed a game first.
  failed,    ///< Not stored.
  in_doubt,  ///< The store could not say.
};

/// The way to the store for every change to a game. How each fares is what service time goes by.
class Journal {
 public:
  Journal(const World& world, Duration grace) : world_(world), grace_(grace), time_(world) {}

  Time now() { return time_.now(); }
  bool time_runs() const { return time_.runs(); }
  bool writable() const { return time_.writable(); }
  bool healthy() const { return time_.healthy(); }

  /// False while the rest of a cluster may have gone on without this lobby.
  bool knows_time() const { return !world_.cluster || time_runs(); }

  /// Reads a cluster's time, and answers whether it could. After stop() it does not answer.
  void ask_time(Done<bool> done);

  /// Is told of each reading of a cluster's time, and of how far it was ahead of now().
  using Reader = std::function<void(const TimeReading&, Duration leap)>;
  void report_to(Reader reader) { reader_ = std::move(reader); }

  /// From when any lobby may search for the move that the computer owes. Until then it is left to
  /// the one that made the last change.
  Time search_opens(const room::Room& room) const;

  /// What to store for `events` to follow `expected` others and make the room `after`.
  Append describe(const GameId& game, Rev expected, const room::Events& events,
                  const room::Room& after) const;
  Append describe(const room::NewGame& game) const;

  /// Stores all of `appends` or none. After stop() it neither stores nor answers.
  void commit(std::vector<Append> appends, Done<Committed> done);

  /// Call once a second. Saves the time if `anything_timed`, and tries a store that has failed.
  void tick(bool anything_timed);

  /// Stops the time, saves it, and calls `done` once every commit has been answered.
  void stop(std::function<void()> done);

 private:
  void write(std::vector<Append> appends, Done<Outcome> done);
  void read_time();
  void verify(const Append& append, Done<Committed> done);
  void call_back_if_stopped();

  const World& world_;
  Duration grace_;
  ServiceTime time_;

  bool reading_ = false;
  std::vector<Done<bool>> awaiting_time_;
  Reader reader_;

  int verifying_ = 0;
  std::function<void()> stopped_;
};

}  // namespace crownhead::lobby
