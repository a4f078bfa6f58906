#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string_view>

#include "ports/scheduler.hpp"

namespace crownhead::workers {

/// The threads that do all work off the loop. They run tasks a slice at a time, in the order that a
/// FairQueue gives, so a long task holds up no other even on one thread.
class Scheduler final : public ports::Scheduler {
 public:
  struct Settings {
    unsigned threads = 1;
    /// For each priority: what its tasks may hold while they wait, and as much again while paused.
    std::size_t bytes = std::size_t{32} << 20;
    /// Whether one address may have only about half of what can wait.
    bool per_address = true;
  };

  struct Hooks {
    /// Called from the scheduler's threads.
    ports::Task::Post post;
    /// Told on the lobby's thread why a task that had begun was refused.
    std::function<void(const ports::Owner&, std::string_view cause)> failed = [](auto&&...) {};
    /// Asked between the slices of a task that is not live. True refuses the task. A container's
    /// limit fails no allocation, but ends the process.
    std::function<bool()> short_of_memory = [] { return false; };
  };

  Scheduler(Settings settings, Hooks hooks);

  /// Drops every task.
  ~Scheduler() override;

  void submit(ports::Task task) override;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace crownhead::workers
