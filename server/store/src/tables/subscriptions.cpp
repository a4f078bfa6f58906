#include "tables/subscriptions.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <set>

#include "tables/players.hpp"

namespace crownhead::store::tables::subscriptions {

std::string site_secret(sql::Connection& database) {
  if (sql::Rows row = database.query("SELECT secret FROM push_key"); row.next()) return row.text(0);
  std::array<unsigned char, 32> bytes{};
  if (getentropy(bytes.data(), bytes.size()) != 0) {
    throw Failure{"the system has no secure source of random numbers"};
  }
  std::string secret = fmt::format("{:02x}", fmt::join(bytes, ""));
  database.run("INSERT INTO push_key (id, secret) VALUES (1, $1)", secret);
  return secret;
}

ports::Subscribed subscribe(sql::Connection& database, const ports::Subscriber& subscriber,
                            Date now) {
  const auto& [id, token, service, subscription] = subscriber;
  // It was forgotten on another connection while this request was on its way.
  if (players::identify(database, token).players.empty()) return ports::Subscribed::store_failed;
  if (database
          .query("SELECT 1 FROM subscriptions WHERE id = $1 AND token <> $2 AND auth <> $3", id,
                 token, subscription.auth)
          .next()) {
    return ports::Subscribed::endpoint_taken;
  }
  database.run(R"sql(
    INSERT INTO subscriptions (id, token, service, endpoint, p256dh, auth, renewed)
    VALUES ($1, $2, $3, $4, $5, $6, $7)
    ON CONFLICT (id) DO UPDATE SET token = $2, service = $3, p256dh = $5, auth = $6, renewed = $7
  )sql",
               id, token, service, subscription.endpoint, subscription.p256dh, subscription.auth,
               now);
  database.run(R"sql(
    DELETE FROM subscriptions WHERE token = $2 AND id <> $1 AND id NOT IN (
      SELECT id FROM subscriptions WHERE token = $2 AND id <> $1 ORDER BY renewed DESC LIMIT $3)
  )sql",
               id, token, ports::most_subscriptions_per_token - 1);
  return ports::Subscribed::stored;
}

void unsubscribe(sql::Connection& database, const std::string& id, const PlayerId& token) {
  database.run("DELETE FROM subscriptions WHERE id = $1 AND token = $2", id, token);
}

bool expire(sql::Connection& database, Date now) {
  constexpr std::int64_t at_once = 100;
  std::set<std::pair<std::string, PlayerId>> old;
  for (sql::Rows rows = database.query(
           "SELECT id, token FROM subscriptions WHERE renewed < $1 ORDER BY renewed LIMIT $2",
           now - ports::keep_idle_tokens, at_once);
       rows.next();) {
    old.emplace(rows.text(0), rows.text(1));
  }
  for (const auto& [id, token] : old) {
    if (players::leads_to_games(database, players::identify(database, token))) {
      database.run("UPDATE subscriptions SET renewed = $2 WHERE id = $1", id, now);
    } else {
      unsubscribe(database, id, token);
    }
  }
  return std::ssize(old) == at_once;
}

}  // namespace crownhead::store::tables::subscriptions
