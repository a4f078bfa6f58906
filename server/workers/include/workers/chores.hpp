#pragma once

#include <cstddef>
#include <memory>

#include "ports/background.hpp"

namespace crownhead::workers {

/// A thread and a bounded queue for each kind of chore. The threads yield to the event loop and to
/// the computer's moves, and a review yields to everything.
class Chores final : public ports::Background {
 public:
  static constexpr std::size_t most_waiting = 256;

  /// `post` is called from the chores' threads.
  explicit Chores(Post post);

  /// Tells the chores under way to stop, and drops those that wait.
  ~Chores() override;

  bool start(ports::Chore chore, Work work) override;

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace crownhead::workers
