#pragma once

#include <doctest/doctest.h>

#include <functional>
#include <memory>
#include <optional>

#include "ports/player_store.hpp"
#include "ports/shared_store.hpp"

namespace crownhead::test {

/// A store that the contract tests are run on.
class Subject {
 public:
  virtual ~Subject() = default;

  virtual ports::GameStore& games() = 0;
  virtual ports::PlayerStore& players() = 0;

  /// Delivers the store's answers until `finished` is true.
  virtual void run_until(const std::function<bool()>& finished) = 0;

  /// As a restart does.
  virtual void reopen() = 0;
};

/// An empty store. Each program that links the contract tests defines this.
std::unique_ptr<Subject> make_subject();

inline Time at(int milliseconds) {
  return Time{Duration{milliseconds}};
}

inline Date on(int day) {
  return Date{std::chrono::days{day}};
}

inline ports::Summary playing(BySeat<PlayerId> players = {"ann", "bob"}) {
  return {.status = Status::playing, .players = std::move(players)};
}

inline ports::Summary over(BySeat<PlayerId> players = {"ann", "bob"}) {
  return {.status = Status::over, .players = std::move(players)};
}

using Words = std::vector<std::string>;

/// Asks a store one thing at a time, and waits for each answer.
struct Caller {
  template <class Answer, class Ask>
  Answer wait_for(Ask ask) {
    std::optional<Answer> answer;
    ask([&](Answer given) { answer.emplace(std::move(given)); });
    REQUIRE_MESSAGE(!answer.has_value(), "answered from inside the call");
    subject->run_until([&] { return answer.has_value(); });
    return std::move(*answer);
  }

  template <class Answer, class Ask>
  Answer read(Ask ask) {
    return wait_for<std::optional<Answer>>(ask).value();
  }

  ports::Outcome append(const std::vector<ports::Append>& appends, Time now = {}, Date date = {}) {
    return wait_for<ports::Outcome>(
        [&](auto done) { subject->games().append(appends, now, date, done); });
  }

  /// Adds one event to a game, which need not exist.
  void change(const GameId& game, const ports::Summary& summary, Date date = {}) {
    REQUIRE(append({{game, std::ssize(load(game)), {"event"}, summary}}, {}, date) ==
            ports::Outcome::stored);
  }

  Words load(const GameId& game) {
    return read<Words>([&](auto done) { subject->games().load(game, done); });
  }

  std::vector<ports::Listing> list(const ports::ListQuery& query) {
    return read<std::vector<ports::Listing>>(
        [&](auto done) { subject->games().list(query, done); });
  }

  Words listed(const Words& players, std::optional<bool> finished = {}) {
    Words games;
    for (const auto& listing : list({.players = players, .finished = finished, .limit = 100})) {
      games.push_back(listing.game);
    }
    return games;
  }

  ports::DuePage due(const ports::DueQuery& query) {
    return read<ports::DuePage>([&](auto done) { subject->games().due(query, done); });
  }

  ports::Expired expire_batch(const ports::Expiry& expiry) {
    return wait_for<ports::Expired>([&](auto done) { subject->games().expire(expiry, done); });
  }

  /// Batch after batch, as a lobby does. Names the games deleted.
  Words expire(ports::Expiry expiry) {
    Words deleted;
    for (;;) {
      const ports::Expired batch = expire_batch(expiry);
      deleted.insert(deleted.end(), batch.games.begin(), batch.games.end());
      if (!batch.resume_at) return deleted;
      expiry.resume_at = *batch.resume_at;
    }
  }

  /// Games named by number, which have one event each.
  void add_games(int count, const ports::Summary& summary, Date date = {}) {
    std::vector<ports::Append> appends(count, {"", 0, {"event"}, summary});
    for (int i = 0; i < count; ++i) appends[i].game = std::to_string(i);
    REQUIRE(append(appends, {}, date) == ports::Outcome::stored);
  }

  std::size_t count_unfinished(const Words& players, std::size_t most) {
    return read<std::size_t>(
        [&](auto done) { subject->games().count_unfinished(players, most, done); });
  }

  Identity identify(const PlayerId& own, Date now = on(1)) {
    return read<Identity>([&](auto done) { subject->players().identify(own, now, done); });
  }

  std::unique_ptr<Subject> subject = make_subject();
};

}  // namespace crownhead::test
