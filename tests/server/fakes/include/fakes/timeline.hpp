#pragma once

#include <functional>
#include <map>
#include <memory>
#include <utility>

#include "ports/clock.hpp"

namespace crownhead::fakes {

using ports::Instant;

/// Time that passes only when it is told to, and the work that falls due meanwhile.
class Timeline {
 public:
  Instant now() const { return now_; }

  /// Tasks for one moment run in the order posted.
  void post(Instant at, std::function<void()> task) {
    tasks_.emplace(std::max(at, now_), std::move(task));
  }

  void pass(Duration duration) {
    const Instant end = now_ + duration;
    while (!tasks_.empty() && tasks_.begin()->first <= end) {
      const auto task = tasks_.extract(tasks_.begin());
      now_ = std::max(now_, task.key());
      task.mapped()();
    }
    now_ = end;
  }

  /// Runs what is due now.
  void settle() { pass(Duration{0}); }

  /// Passes time in which nothing runs, as for a process that is suspended.
  void freeze(Duration duration) { now_ += duration; }

 private:
  Instant now_{std::chrono::hours{1}};
  std::multimap<Instant, std::function<void()>> tasks_;
};

/// One process's clock and event loop. What it has posted dies with it.
class Clock final : public ports::Clock {
 public:
  explicit Clock(Timeline& timeline) : timeline_(timeline) {}

  Instant now() const override { return timeline_.now(); }

  Date date() const override { return true_date() + skew; }

  Date true_date() const {
    constexpr std::chrono::sys_days first_day{std::chrono::year{2030} / 1 / 2};
    return first_day + std::chrono::floor<Duration>(now().time_since_epoch());
  }

  void set_alarm(Instant at, std::function<void()> ring) override {
    post(at, [this, alarm = ++alarms_, ring = std::move(ring)] {
      if (alarm == alarms_) ring();
    });
  }

  void post(Instant at, std::function<void()> task) {
    timeline_.post(at, [life = std::weak_ptr{life_}, task = std::move(task)] {
      if (!life.expired()) task();
    });
  }

  Duration skew{};

 private:
  Timeline& timeline_;
  std::shared_ptr<bool> life_ = std::make_shared<bool>();
  int alarms_ = 0;
};

}  // namespace crownhead::fakes
