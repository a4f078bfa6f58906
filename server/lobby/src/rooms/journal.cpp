#include "rooms/journal.hpp"

#include <algorithm>
#include <utility>

#include "room/due.hpp"
#include "room/record.hpp"

namespace crownhead::lobby {
namespace {

using namespace std::chrono_literals;

/// A search answers within three seconds, so after this its lobby is taken to have died.
constexpr Duration longest_search = 4s;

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

Time Journal::search_opens(const room::Room& room) const {
  return room.turn_began + (world_.cluster ? longest_search : 0s);
}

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
  if (due.search) wake_at = std::min(search_opens(after), wake_at.value_or(Time::max()));
  return append;
}

Append Journal::describe(const room::NewGame& game) const {
  return describe(game.id, 0, game.events, room::replay(game.events));
}

void Journal::commit(std::vector<Append> appends, Done<Committed> done) {
  if (time_.stopped()) return;
  // The appends stand or fall together, so the first tells of them all.
  Append first{appends.front().game, appends.front().expected, appends.front().events};
  write(std::move(appends),
        [this, first = std::move(first), done = std::move(done)](Outcome outcome) {
          if (outcome == Outcome::unknown) return verify(first, done);
          done(outcome == Outcome::stored ? Committed::stored : Committed::conflict);
        });
}

void Journal::write(std::vector<Append> appends, Done<Outcome> done) {
  const auto since = time_.begin_write();
  world_.games.append(std::move(appends), time_.now(), world_.date(),
                      [this, since, done = std::move(done)](Outcome outcome) {
                        time_.end_write(since, outcome);
                        if (done) done(outcome);
                        call_back_if_stopped();
                      });
}

void Journal::ask_time(Done<bool> done) {
  if (time_.stopped()) return;
  awaiting_time_.push_back(std::move(done));
  read_time();
}

void Journal::read_time() {
  if (std::exchange(reading_, true)) return;
  const auto take = [this, since = time_.begin_write()](const std::optional<TimeReading>& reading) {
    reading_ = false;
    time_.end_write(since, reading ? Outcome::stored : Outcome::unknown);
    if (reading) reader_(*reading, time_.set(*reading));
    for (const auto& done : std::exchange(awaiting_time_, {})) done(reading.has_value());
    call_back_if_stopped();
  };
  world_.cluster->store.keep_time(world_.cluster->bus.connected(), take);
}

void Journal::verify(const Append& append, Done<Committed> done) {
  ++verifying_;
  world_.games.load(append.game, [this, append, done = std::move(done)](const auto& stored) {
    --verifying_;
    done(judge(append, stored));
    call_back_if_stopped();
  });
}

void Journal::tick(bool anything_timed) {
  time_.tick();
  if (world_.cluster) return read_time();
  if ((anything_timed || !writable()) && !time_.writing()) write({}, nullptr);
}

void Journal::stop(std::function<void()> done) {
  time_.stop();
  stopped_ = std::move(done);
  world_.cluster ? read_time() : write({}, nullptr);
}

void Journal::call_back_if_stopped() {
  if (stopped_ && !time_.writing() && verifying_ == 0) std::exchange(stopped_, nullptr)();
}

}  // namespace crownhead::lobby
