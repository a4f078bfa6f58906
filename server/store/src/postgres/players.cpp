#include "players.hpp"

#include "../player_lines.hpp"

namespace crownhead::store::postgres::players {

Identity identify(Connection& connection, const PlayerId& own) {
  Table row = connection.query(
      "SELECT EXISTS (SELECT FROM forgotten WHERE token = $1), "
      "(SELECT string_agg(player, E'\\n' ORDER BY place) FROM links WHERE token = $1)",
      own);
  if (row.only().truth(0)) return {.own = own};
  return row.binary(1) ? Identity{own, from_lines(row.text(1))} : Identity::of(own);
}

void offer(Connection& connection, const ports::Transfer& transfer) {
  connection.query(
      "INSERT INTO transfers (token, secret, players, expires) VALUES ($1, $2, $3, $4) "
      "ON CONFLICT (token) DO UPDATE SET secret = $2, players = $3, expires = $4",
      transfer.from.own, transfer.digest, as_lines(transfer.from.players), transfer.expires);
}

ports::Redeemed redeem(Connection& connection, const std::string& digest, const Identity& receiver,
                       Date now) {
  ports::Redeemed redeemed = ports::RedeemFailure::no_such_transfer;
  connection.transact(Lock::players, [&] {
    Table sender = connection.query(
        "SELECT token, players FROM transfers WHERE secret = $1 AND expires > $2", digest, now);
    if (!sender.next()) return;
    const auto both = ports::merged(receiver, {sender.text(0), from_lines(sender.text(1))});
    if (!both) {
      redeemed = ports::RedeemFailure::too_many_devices;
      return;
    }
    connection.query("DELETE FROM transfers WHERE secret = $1", digest);
    connection.query("DELETE FROM links WHERE token = $1", both->own);
    connection.query(
        "INSERT INTO links (token, place, player) "
        "SELECT $1, place - 1, player FROM unnest($2) WITH ORDINALITY AS link (player, place)",
        both->own, column(both->players));
    redeemed = *both;
  });
  return redeemed;
}

void forget(Connection& connection, const Identity& identity) {
  connection.transact(Lock::players, [&] {
    connection.query("INSERT INTO forgotten (token) VALUES ($1) ON CONFLICT DO NOTHING",
                     identity.own);
    connection.query("DELETE FROM transfers WHERE token = $1", identity.own);
    connection.query("DELETE FROM links WHERE token = $1", identity.own);
    for (const PlayerId& player : identity.players) {
      connection.query(
          "DELETE FROM listings WHERE player = $1 "
          "AND EXISTS (SELECT FROM forgotten WHERE token = $1) "
          "AND NOT EXISTS (SELECT FROM links WHERE player = $1)",
          player);
    }
  });
}

void expire_transfers(Connection& connection, Date now) {
  connection.query(
      "DELETE FROM transfers WHERE token = ANY (ARRAY ("
      "SELECT token FROM transfers WHERE expires <= $1 LIMIT 10000 FOR UPDATE SKIP LOCKED))",
      now);
}

}  // namespace crownhead::store::postgres::players
