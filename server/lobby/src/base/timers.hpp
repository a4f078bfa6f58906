#pragma once

#include <functional>
#include <map>
#include <utility>

#include "lobby/lobby.hpp"

namespace crownhead::lobby {

/// Any number of timers on the clock's one alarm. Those for one moment run in the order set.
class Timers {
 public:
  using Callback = std::function<void()>;

  explicit Timers(Clock& clock) : clock_(clock) {}

  void at(Instant when, Callback callback) {
    const auto added = pending_.emplace(when, std::move(callback));
    if (added == pending_.begin()) set_alarm();
  }

  /// The first call comes as soon as the loop is free.
  void every_second(const Callback& callback) { repeat_from(clock_.now(), callback); }

  /// No timer runs after this.
  void stop() { stopped_ = true; }

 private:
  void repeat_from(Instant when, const Callback& callback) {
    at(when, [this, callback] {
      repeat_from(clock_.now() + std::chrono::seconds{1}, callback);
      callback();
    });
  }

  void set_alarm() {
    clock_.set_alarm(pending_.begin()->first, [this] { run_due(); });
  }

  void run_due() {
    const Instant now = clock_.now();
    while (!stopped_ && !pending_.empty() && pending_.begin()->first <= now) {
      pending_.extract(pending_.begin()).mapped()();
    }
    if (!stopped_ && !pending_.empty()) set_alarm();
  }

  Clock& clock_;
  std::multimap<Instant, Callback> pending_;
  bool stopped_ = false;
};

}  // namespace crownhead::lobby
