#include "rooms/journal.hpp"

#include <algorithm>
#include <utility>

#include "room/due.hpp"
#include "room/record.hpp"

namespace crownhead::lobby {
namespace {

Committed judge(const Append& append, const std::optional<std::vector<std::string>>& stored) {
  if (!stored) return Committed::in_doubt;
  const Rev rev = std::ssize(*stored);
  if (rev == append.expected) return Committed::failed;
  const bool ours =
      rev >= append.expected + std::ssize(append.events) &&
      std::equal(append.events.begin(), append.events.end(), stored->begin() + append.expected);
  return ours ? Committed::stored : Committed::conflict;
}

}  // namespace

Append Journal::describe(const GameId& game, Rev expected, const room::Events& events,
                         const room::Room& after) const {
  Append append{.game = game,
                .expected = expected,
                .summary = {.status = after.status,
                            .players = after.players,
                            .card = room::write_card(room::card_of(after))}};
  for (const room::Event& event : events) append.events.push_back(room::write_event(event));

  const room::Due due = room::due(after, grace_);
  auto& wake_at = append.summary.wake_at;
  if (due.deadline) wake_at = due.deadline->at;
  if (due.search) {
    wake_at = std::min(after.turn_began + takeover_delay_, wake_at.value_or(Time::max()));
  }
  return append;
}

Append Journal::describe(const room::NewGame& game) const {
  return describe(game.id, 0, game.events, room::replay(game.events));
}

void Journal::commit(std::vector<Append> appends, Done<Committed> done) {
  if (time_.stopped()) return;
  ++under_way_;
  // The appends stand or fall together, so the first tells of them all.
  Append first{appends.front().game, appends.front().expected, appends.front().events};
  auto written = [this, write = time_.begin_write(), first = std::move(first),
                  done = std::move(done)](Outcome outcome) {
    time_.end_write(write, outcome);
    if (outcome != Outcome::unknown) {
      done(outcome == Outcome::stored ? Committed::stored : Committed::conflict);
      return finish_one();
    }
    store_.load(first.game, [this, first, done](const auto& stored) {
      done(judge(first, stored));
      finish_one();
    });
  };
  store_.append(std::move(appends), time_.now(), time_.date(), std::move(written));
}

void Journal::stop(std::function<void()> done) {
  time_.stop();
  stopped_ = std::move(done);
  ++under_way_;
  time_.sync([this](bool /*saved*/) { finish_one(); });
}

void Journal::finish_one() {
  if (--under_way_ == 0 && stopped_) std::exchange(stopped_, nullptr)();
}

}  // namespace crownhead::lobby
