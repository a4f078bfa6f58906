#include "fakes/store.hpp"

#include <algorithm>
#include <utility>

namespace crownhead::fakes {

using ports::Done;

template <class Answer, class Work>
void Store::run(Instant start, const Fate& fate, Work work, Answer failure, Done<Answer> done) {
  const auto answer = std::make_shared<Answer>(std::move(failure));
  clock_.post(start + fate.before, [kind = fate.kind, work = std::move(work), answer] {
    if (kind == Fate::fails) return;
    Answer result = work();
    if (kind == Fate::works) *answer = std::move(result);
  });
  clock_.post(start + fate.before + fate.after,
              [done = std::move(done), answer] { done(std::move(*answer)); });
}

template <class Answer, class Work>
void Store::write(Work work, Answer failure, Done<Answer> done) {
  const Fate fate = next_write();
  const Instant start = std::max(writer_free_at_, clock_.now());
  writer_free_at_ = start + fate.before + fate.after;
  run(start, fate, std::move(work), std::move(failure), std::move(done));
}

template <class Answer, class Work>
void Store::read(Work work, Done<Answer> done) {
  run(clock_.now(), next_read(), std::move(work), Answer{}, std::move(done));
}

void Store::append(std::vector<ports::Append> appends, Time now, Date date,
                   Done<ports::Outcome> done) {
  if (shared_) now = {};
  write(
      [this, appends = std::move(appends), now, date] { return disk_.append(appends, now, date); },
      ports::Outcome::unknown, std::move(done));
}

void Store::load(GameId game, Done<std::optional<std::vector<std::string>>> done) {
  read([this, game = std::move(game)] { return disk_.load(game); }, std::move(done));
}

void Store::due(ports::DueQuery query, Done<std::optional<ports::DuePage>> done) {
  read([this, query = std::move(query)] { return disk_.due(query); }, std::move(done));
}

void Store::list(ports::ListQuery query, Done<std::optional<std::vector<ports::Listing>>> done) {
  read([this, query = std::move(query)] { return disk_.list(query); }, std::move(done));
}

void Store::count_unfinished(std::vector<PlayerId> players, Done<std::optional<std::size_t>> done) {
  const ports::ListQuery query{.players = std::move(players), .finished = false, .limit = SIZE_MAX};
  read([this, query] { return disk_.list(query).size(); }, std::move(done));
}

void Store::expire(ports::Expiry expiry, Done<std::vector<GameId>> done) {
  write([this, expiry] { return disk_.expire(expiry); }, std::vector<GameId>{}, std::move(done));
}

void Store::identify(PlayerId own, Done<std::optional<Identity>> done) {
  read([this, own = std::move(own)] { return disk_.identify(own); }, std::move(done));
}

void Store::offer(ports::Transfer transfer, Done<bool> done) {
  const auto work = [this, transfer = std::move(transfer)] {
    disk_.transfers[transfer.from.own] = transfer;
    return true;
  };
  write(work, false, std::move(done));
}

void Store::redeem(std::string digest, Identity receiver, Date now, Done<ports::Redeemed> done) {
  const auto work = [this, digest = std::move(digest), receiver = std::move(receiver), now] {
    return disk_.redeem(digest, receiver, now);
  };
  write(work, ports::Redeemed{ports::RedeemFailure::store_failed}, std::move(done));
}

void Store::forget(Identity identity, Done<bool> done) {
  const auto work = [this, identity = std::move(identity)] {
    disk_.forget(identity);
    return true;
  };
  write(work, false, std::move(done));
}

void Store::keep_time(bool on_bus, Done<std::optional<ports::TimeReading>> done) {
  // It waits for no other write.
  run(
      clock_.now(), next_write(), [this, on_bus] { return disk_.keep_time(on_bus, date()); }, {},
      std::move(done));
}

void Store::revs(std::vector<GameId> games, Done<std::optional<std::vector<Rev>>> done) {
  const auto work = [this, games = std::move(games)] {
    std::vector<Rev> revs(games.size());
    std::ranges::transform(games, revs.begin(), [this](const GameId& game) {
      return disk_.games.contains(game) ? std::ssize(disk_.games.at(game).events) : 0;
    });
    return revs;
  };
  read(work, std::move(done));
}

void Store::tail(GameId game, Rev known, Done<std::optional<ports::Tail>> done) {
  read([this, game = std::move(game), known] { return disk_.tail(game, known); }, std::move(done));
}

void Store::update_queue(ports::QueueChange change, Done<std::optional<ports::QueueView>> done) {
  write([this, change = std::move(change)] { return disk_.update_queue(change); }, {},
        std::move(done));
}

void Store::pair(BySeat<ports::TicketId> tickets, ports::Append game, Date date,
                 Done<ports::Outcome> done) {
  const auto work = [this, tickets = std::move(tickets), game = std::move(game), date] {
    return disk_.pair(tickets, game, date);
  };
  write(work, ports::Outcome::unknown, std::move(done));
}

}  // namespace crownhead::fakes
