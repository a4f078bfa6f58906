#pragma once

#include <cstddef>
#include <functional>
#include <list>
#include <memory>
#include <optional>

#include "lobby/lobby.hpp"
#include "net/limiter.hpp"
#include "net/loop.hpp"
#include "net/observer.hpp"

namespace crownhead::net {

using ports::Instant;

/// One connection, as Sessions sees it. No call here comes back into Sessions before it returns.
class Session {
 public:
  virtual ~Session() = default;

  /// About once a second, to act on its deadlines.
  virtual void tick(Instant now) = 0;

  /// The server is stopping: end soon.
  virtual void shut_down() = 0;
};

/// What a connection has been granted, and gives back when it ends.
struct Admission {
  std::list<std::shared_ptr<Session>>::iterator place;
  Address address;
  std::shared_ptr<Usage> usage;  ///< That address's.
  /// It counts against its address, and against the server's limit.
  bool counted = false;
  /// It was let in only to be told this.
  std::optional<DropReason> refusal;
};

/// Owns every connection, keeps their number within bounds, and keeps time for all of them.
class Sessions {
 public:
  Sessions(Loop& on_loop, lobby::Lobby& for_lobby, Settings with_settings, Observer& told);

  /// Nothing if there is no room even to say that there is no room.
  std::optional<Admission> admit(const Address& peer, bool is_private);

  /// Gives an admission its session, in place of any that it had.
  static void attach(const Admission& admission, std::shared_ptr<Session> session);

  /// Counts a proxy's connection against the visitor it is for, unless they have too many.
  bool reassign(Admission& admission, const Address& visitor);

  void release(const Admission& admission);

  void report(DropReason reason, const Address& address, std::string_view detail = {}) const;

  void stop_taking() { taking_ = false; }
  bool taking() const { return taking_; }
  void close_all(std::function<void()> done);

  Loop& loop;
  lobby::Lobby& lobby;
  const Settings settings;
  Limiter limiter{settings};
  Observer& observer;

 private:
  void schedule_sweep();
  void sweep();

  std::list<std::shared_ptr<Session>> open_;
  std::size_t counted_ = 0;
  std::size_t refused_ = 0;
  bool sweeping_ = false;
  /// Tenths of a session that earlier sweeps have earned and not yet spent.
  std::size_t sweep_credit_ = 0;
  std::size_t sweeps_ = 0;
  bool taking_ = true;
  std::function<void()> emptied_;
};

}  // namespace crownhead::net
