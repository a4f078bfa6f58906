#pragma once

#include <memory>
#include <optional>
#include <type_traits>
#include <utility>

#include "ports/done.hpp"
#include "room/types.hpp"
#include "sql/connection.hpp"

namespace crownhead::store {

/// One request to the store, on its way to a worker and back.
class Job {
 public:
  virtual ~Job() = default;

  /// Does the work. It may be run again if its transaction is rolled back.
  virtual void run(sql::Connection& database) = 0;

  /// On the lobby's thread.
  virtual void answer() = 0;

  /// The service time that SQLite saves with it.
  std::optional<Time> time;
  /// It writes nothing else, and is asked so as to learn whether writes succeed.
  bool probe = false;
  /// It ran to its end, and what it wrote was committed.
  bool succeeded = false;
};

/// A job that answers `done` with `work(database, arguments...)`, or else with `failure`. Work that
/// returns nothing answers true.
template <class Answer, class Work, class... Arguments>
std::unique_ptr<Job> make_job(ports::Done<Answer> done, std::type_identity_t<Answer> failure,
                              Work work, Arguments... arguments) {
  auto call = [work = std::move(work),
               ... bound = std::move(arguments)](sql::Connection& database) {
    if constexpr (std::is_void_v<decltype(work(database, bound...))>) {
      work(database, bound...);
      return true;
    } else {
      return work(database, bound...);
    }
  };
  using Call = decltype(call);

  class Made final : public Job {
   public:
    Made(ports::Done<Answer> done, Answer failure, Call call)
        : done_(std::move(done)), failure_(std::move(failure)), call_(std::move(call)) {}

    void run(sql::Connection& database) override { result_ = call_(database); }
    void answer() override { done_(std::move(succeeded ? result_ : failure_)); }

   private:
    ports::Done<Answer> done_;
    Answer failure_;
    Answer result_{};
    Call call_;
  };
  return std::make_unique<Made>(std::move(done), std::move(failure), std::move(call));
}

}  // namespace crownhead::store
