#pragma once

#include <memory>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "database.hpp"
#include "ports/done.hpp"
#include "room/types.hpp"

namespace crownhead::store {

/// One request to the store, on its way to a worker and back.
class Job {
 public:
  virtual ~Job() = default;

  /// Does the work, inside a transaction. It may be run again if that is rolled back.
  virtual void run(Database& database) = 0;

  /// On the lobby's thread.
  virtual void answer() = 0;

  /// The service time to save with it.
  std::optional<Time> time;
  /// It writes nothing else, and is asked so as to learn whether writes succeed.
  bool probe = false;
  /// The transaction in which it last ran was committed.
  bool succeeded = false;
};

using Jobs = std::vector<std::unique_ptr<Job>>;

/// A job that answers `done` with what `work` returned, or else with `failure`.
template <class Answer, class Work>
std::unique_ptr<Job> make_job(ports::Done<Answer> done, std::type_identity_t<Answer> failure,
                              Work work) {
  class Made final : public Job {
   public:
    Made(ports::Done<Answer> done, Answer failure, Work work)
        : done_(std::move(done)), failure_(std::move(failure)), work_(std::move(work)) {}

    void run(Database& database) override { result_ = work_(database); }
    void answer() override { done_(std::move(succeeded ? result_ : failure_)); }

   private:
    ports::Done<Answer> done_;
    Answer failure_;
    Answer result_{};
    Work work_;
  };
  return std::make_unique<Made>(std::move(done), std::move(failure), std::move(work));
}

}  // namespace crownhead::store
