#include "limits/quota.hpp"

#include <utility>

namespace crownhead::lobby {

bool Quota::take(Bucket& bucket, const Rate& rate) const {
  return !limits_.per_client || bucket.take(rate, world_.clock.now());
}

std::optional<Refusal> Quota::spend_message(Connection& connection) {
  if (take(connection.messages, limits_.messages)) return std::nullopt;
  return Refusal{Code::rate_limited, "Too many messages. Try again in a moment."};
}

std::optional<Refusal> Quota::spend_phrase(Connection& connection) {
  if (take(connection.phrases, limits_.phrases)) return std::nullopt;
  return Refusal{Code::rate_limited, "That is a lot of talk. Try again in a few seconds."};
}

std::optional<Refusal> Quota::spend_hint(Connection& connection) {
  if (take(connection.hints, limits_.hints)) return std::nullopt;
  return Refusal{Code::rate_limited, "Too many hints. Try again in a moment."};
}

std::optional<Refusal> Quota::spend_review(const std::string& address) {
  if (take(reviews_[address], limits_.reviews_per_address)) return std::nullopt;
  return Refusal{Code::rate_limited, "Too many reviews from your address. Try again shortly."};
}

std::optional<Refusal> Quota::spend_explosive(const std::string& address) {
  if (take(explosive_[address], limits_.explosive_per_address)) return std::nullopt;
  return Refusal{Code::rate_limited, "Too much hard work from your address. Try again shortly."};
}

std::optional<Refusal> Quota::spend_file(const std::string& address) {
  if (take(files_[address], limits_.files_per_address)) return std::nullopt;
  return Refusal{Code::rate_limited, "Too many files from your address. Try again shortly."};
}

std::optional<Refusal> Quota::spend_export(const std::string& address) {
  if (take(exports_[address], limits_.exports_per_address)) return std::nullopt;
  return Refusal{Code::rate_limited, "Too many downloads from your address. Try again shortly."};
}

std::optional<Refusal> Quota::spend_subscription(const Connection& connection) {
  if (take(subscriptions_[connection.address], limits_.subscriptions_per_address))
    return std::nullopt;
  return Refusal{Code::rate_limited,
                 "Too many subscriptions from your address. Try again shortly."};
}

std::optional<Refusal> Quota::spend_new_game(Connection& connection) {
  const auto each_minute = [](int games) {
    return Rate{games, Duration{std::chrono::minutes{1}} / games};
  };
  const int games = limits_.new_games_per_address;
  if (take(connection.new_games, each_minute((games + 1) / 2)) &&
      take(new_games_[connection.address], each_minute(games))) {
    return std::nullopt;
  }
  return Refusal{Code::rate_limited, "Too many new games from your address. Try again shortly."};
}

Duration Quota::pace_notifications(const Connection& connection) {
  constexpr std::chrono::minutes longest_wait{10};
  if (!limits_.per_client) return {};
  return notifications_[connection.address].borrow(limits_.notifications_per_address,
                                                   world_.clock.now(), longest_wait);
}

bool Quota::floods(Connection& connection) {
  return !take(connection.flooding, limits_.flooding);
}

void Quota::grant_new_game(const Reply& reply, std::function<void()> granted) {
  if (!limits_.per_client) return granted();
  Connection& connection = *reply.connection();
  if (const auto refusal = spend_new_game(connection)) return reply.refuse(*refusal);
  world_.games.count_unfinished(
      connection.identity->players, limits_.unfinished_games_per_player,
      [this, reply, granted = std::move(granted)](std::optional<std::size_t> unfinished) {
        if (!unfinished) return reply.refuse(cannot_read());
        if (*unfinished >= limits_.unfinished_games_per_player) {
          return reply.refuse(
              {Code::not_allowed, "You have too many unfinished games. Finish or resign one."});
        }
        granted();
      });
}

void Quota::tick() {
  const Instant now = world_.clock.now();
  for (ByAddress* buckets : {&new_games_, &reviews_, &explosive_, &files_, &exports_,
                             &subscriptions_, &notifications_}) {
    std::erase_if(*buckets, [now](const auto& entry) { return entry.second.full(now); });
  }
}

}  // namespace crownhead::lobby
