#include "players.hpp"

#include "player_lines.hpp"

namespace crownhead::store::players {
namespace {

bool is_forgotten(Database& database, const PlayerId& token) {
  return database.query("SELECT 1 FROM forgotten WHERE token = ?", token).next();
}

bool is_reachable(Database& database, const PlayerId& player) {
  return !is_forgotten(database, player) ||
         database.query("SELECT 1 FROM links WHERE player = ?", player).next();
}

std::optional<Identity> find_sender(Database& database, const std::string& digest, Date now) {
  Rows row = database.query("SELECT token, players FROM transfers WHERE secret = ? AND expires > ?",
                            digest, now);
  if (!row.next()) return std::nullopt;
  return Identity{row.text(0), from_lines(row.text(1))};
}

/// Replaces the token's links.
void link(Database& database, const Identity& identity) {
  database.run("DELETE FROM links WHERE token = ?", identity.own);
  std::int64_t place = 0;
  for (const PlayerId& player : identity.players) {
    database.run("INSERT INTO links VALUES (?, ?, ?)", identity.own, place++, player);
  }
}

}  // namespace

Identity identify(Database& database, const PlayerId& own) {
  Identity identity{.own = own};
  if (is_forgotten(database, own)) return identity;
  Rows rows = database.query("SELECT player FROM links WHERE token = ? ORDER BY place", own);
  while (rows.next()) identity.players.push_back(rows.text(0));
  return identity.players.empty() ? Identity::of(own) : identity;
}

void offer(Database& database, const ports::Transfer& transfer) {
  database.run("INSERT OR REPLACE INTO transfers VALUES (?, ?, ?, ?)", transfer.from.own,
               transfer.digest, as_lines(transfer.from.players), transfer.expires);
}

ports::Redeemed redeem(Database& database, const std::string& digest, const Identity& receiver,
                       Date now) {
  const auto sender = find_sender(database, digest, now);
  if (!sender) return ports::RedeemFailure::no_such_transfer;
  const auto both = ports::merged(receiver, *sender);
  if (!both) return ports::RedeemFailure::too_many_devices;
  database.run("DELETE FROM transfers WHERE secret = ?", digest);
  link(database, *both);
  return *both;
}

void forget(Database& database, const Identity& identity) {
  database.run("INSERT OR IGNORE INTO forgotten VALUES (?)", identity.own);
  database.run("DELETE FROM transfers WHERE token = ?", identity.own);
  link(database, {.own = identity.own});
  for (const PlayerId& player : identity.players) {
    if (is_reachable(database, player)) continue;
    database.run("DELETE FROM listings WHERE player = ?", player);
  }
}

void expire_transfers(Database& database, Date now) {
  database.run(
      "DELETE FROM transfers WHERE rowid IN "
      "(SELECT rowid FROM transfers WHERE expires <= ? LIMIT 10000)",
      now);
}

}  // namespace crownhead::store::players
