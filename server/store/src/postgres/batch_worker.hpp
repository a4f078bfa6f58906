#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "ports/done.hpp"
#include "postgres/connection.hpp"
#include "store/hooks.hpp"
#include "worker.hpp"

namespace crownhead::store::postgres {

/// A thread with a connection of its own, for one kind of question.
template <class Question, class Answer>
class BatchWorker {
 public:
  /// Gives each question's answer. If it throws, those that it has not set stay as failures.
  using Ask = std::function<void(Connection&, std::span<const Question>, std::span<Answer>)>;

  /// `ask` is given what has gathered, up to `most` at once. `settings` are as for a Connection.
  BatchWorker(const std::string& url, const Hooks& hooks, std::size_t most, Answer failure, Ask ask,
              std::string settings = {})
      : hooks_(hooks),
        most_(most),
        failure_(std::move(failure)),
        ask_(std::move(ask)),
        connection_(url, patience, std::move(settings)) {}

  void give(Question question, ports::Done<Answer> done) {
    worker_.give({std::move(question), std::move(done)});
  }

 private:
  static constexpr Duration patience{5000};

  struct Task {
    Question question;
    ports::Done<Answer> done;
  };

  struct Batch {
    std::vector<Question> questions;
    std::vector<Answer> answers;
    std::vector<ports::Done<Answer>> dones;
  };

  void deal_with(std::vector<Task> tasks) {
    for (auto task = tasks.begin(); task != tasks.end();) {
      Batch batch;
      for (; task != tasks.end() && batch.questions.size() < most_; ++task) {
        batch.questions.push_back(std::move(task->question));
        batch.answers.push_back(failure_);
        batch.dones.push_back(std::move(task->done));
      }
      // After a failure, opening again settles whether a commit whose answer was lost took place.
      // So the read that follows an answer of "unknown" finds the truth.
      const auto work = [&] { ask_(connection_, batch.questions, batch.answers); };
      if (attempt([&] { connection_.open(); }) && !attempt(work)) {
        attempt([&] { connection_.open(); });
      }
      answer(std::move(batch));
    }
  }

  bool attempt(const auto& work) {
    try {
      work();
      return true;
    } catch (const Failure& failure) {
      hooks_.failed(failure.what());
      return false;
    }
  }

  /// One wake-up of the lobby's thread serves them all, and what they hold is released there.
  void answer(Batch batch) const {
    hooks_.post([shared = std::make_shared<Batch>(std::move(batch))] {
      Batch all = std::exchange(*shared, {});
      for (std::size_t i = 0; i < all.dones.size(); ++i) all.dones[i](std::move(all.answers[i]));
    });
  }

  const Hooks& hooks_;
  std::size_t most_;
  Answer failure_;
  Ask ask_;
  Connection connection_;
  Worker<Task> worker_{[this](std::vector<Task> tasks) { deal_with(std::move(tasks)); }};
};

}  // namespace crownhead::store::postgres
