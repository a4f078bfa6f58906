#include "players/players.hpp"

#include <set>
#include <utility>

#include "base/offload.hpp"
#include "base/secrets.hpp"
#include "protocol/answers.hpp"
#include "protocol/state.hpp"
#include "room/record.hpp"

namespace crownhead::lobby {
namespace {

namespace request = protocol::request;

constexpr std::chrono::minutes transfer_lasts{10};

/// The store answers hundreds of lists at a time, and each game's card must be parsed.
constexpr std::size_t most_listed_on_loop = 5;
constexpr std::size_t listing_bytes = 512;

Refusal refusal_for(RedeemFailure failure) {
  switch (failure) {
    case RedeemFailure::no_such_transfer:
      return {Code::not_allowed, "This link has been used already, or is over ten minutes old."};
    case RedeemFailure::too_many_devices:
      return {Code::not_allowed, "Too many devices have been linked to these games."};
    case RedeemFailure::store_failed: break;
  }
  return cannot_store();
}

protocol::ListedGame describe(const Listing& listing, const Identity& reader) {
  const room::Card card = room::read_card(listing.summary.card);
  return {{listing.game, card.variant, card.mode, card.level, listing.summary.status,
           reader.seat_among(listing.summary.players, card.co_holders), card.first_side,
           card.position, card.result},
          listing.created};
}

/// On any thread. A game whose card is damaged is left out, and reported when the page is sent.
Finish write_page(const std::vector<Listing>& page, const Identity& reader,
                  std::optional<std::int64_t> more, Monitor& monitor) {
  std::vector<protocol::ListedGame> games;
  std::vector<std::pair<GameId, std::string>> damaged;
  for (const Listing& listing : page) {
    try {
      games.push_back(describe(listing, reader));
    } catch (const room::Unreadable& error) {
      damaged.emplace_back(listing.game, error.what());
    }
  }
  return [&monitor, damaged, message = protocol::write_games(games, more)](const Reply& reply) {
    for (const auto& [game, cause] : damaged) monitor.unreadable(game, cause);
    reply.answer(message);
  };
}

}  // namespace

void Players::sign_out(Connection& connection) {
  queue_.leave(connection, nullptr);
  subscriptions_.close_all(connection);
  connections_.identify(connection, std::nullopt);
}

void Players::become(const Identity& identity, const Connection* asker) {
  for (const auto& connection : connections_.of(identity.own)) {
    if (connection->identity->own != identity.own) continue;
    if (identity.players.empty()) {
      sign_out(*connection);
      if (connection.get() != asker) connection->send(protocol::write_forgotten());
    } else if (connection->identity != identity) {
      connections_.identify(*connection, identity);
      queue_.reidentify(*connection);
      subscriptions_.reseat(connection);
    }
  }
}

void Players::identify_again(const PlayerId& player) {
  std::set<PlayerId> tokens;
  for (const auto& connection : connections_.of(player)) tokens.insert(connection->identity->own);
  for (const PlayerId& own : tokens) {
    world_.players.identify(own, time_.date(), [this](const std::optional<Identity>& identity) {
      if (identity) become(*identity);
    });
  }
}

void Players::welcome(const Reply& reply, const std::string& token, const Identity& identity) {
  Connection& connection = *reply.connection();
  if (connection.identity != identity) sign_out(connection);
  connections_.identify(connection, identity);
  reply.answer(protocol::write_welcome(token, build_));
}

void Players::welcome_newcomer(const Reply& reply) {
  const std::string token = new_secret(world_.random);
  welcome(reply, token, Identity::of(digest_of(token)));
}

void Players::serve(const Reply& reply, const request::Hello& hello) {
  if (!hello.supported) {
    return reply.refuse({Code::unsupported_protocol, "This server speaks protocol 1."});
  }
  if (!is_secret(hello.token)) return welcome_newcomer(reply);
  world_.players.identify(digest_of(hello.token), time_.date(),
                          [this, reply, token = hello.token](const auto& identity) {
                            if (!identity) return reply.refuse(cannot_read());
                            if (identity->players.empty()) return welcome_newcomer(reply);
                            welcome(reply, token, *identity);
                          });
}

void Players::serve(const Reply& reply, const request::Games& query) {
  const Identity reader = *reply.connection()->identity;
  const auto answer = [this, reply, reader, limit = query.limit](auto listings) {
    if (!listings) return reply.refuse(cannot_read());
    std::optional<std::int64_t> more;
    if (listings->size() > limit) {
      listings->pop_back();
      more = listings->back().number;
    }
    const std::size_t count = listings->size();
    auto write = [&monitor = world_.monitor, page = *std::move(listings), reader,
                  more](const engine::ShouldStop& /*should_stop*/) {
      return write_page(page, reader, more, monitor);
    };
    if (count <= most_listed_on_loop) return write(at_once)(reply);
    offload(world_, reply, {.priority = Priority::interactive, .bytes = count * listing_bytes},
            std::move(write));
  };
  // One more than a page tells whether another page follows.
  world_.games.list({reader.players, query.finished, query.before, query.limit + 1}, answer);
}

void Players::serve(const Reply& reply, const request::Transfer& /*transfer*/) {
  if (const auto refusal = quota_.spend_link(*reply.connection())) return reply.refuse(*refusal);
  const std::string secret = new_secret(world_.random);
  world_.players.offer(
      {digest_of(secret), *reply.connection()->identity, time_.date() + transfer_lasts},
      [reply, secret](bool stored) {
        if (!stored) return reply.refuse(cannot_store());
        reply.answer(protocol::write_transfer(secret, transfer_lasts));
      });
}

void Players::serve(const Reply& reply, const request::Redeem& redeem) {
  if (const auto refusal = quota_.spend_link(*reply.connection())) return reply.refuse(*refusal);
  const Identity& receiver = *reply.connection()->identity;
  const auto adopt = [this, reply, former = receiver.players.front()](const Redeemed& redeemed) {
    const auto* identity = std::get_if<Identity>(&redeemed);
    if (!identity) return reply.refuse(refusal_for(std::get<RedeemFailure>(redeemed)));
    reply.answer(protocol::write_redeemed());
    become(*identity);
    // The devices that the receiver was linked with before have come along.
    identify_again(former);
    peers_.announce(news::LinksChanged{former});
    if (former != identity->own) peers_.announce(news::LinksChanged{identity->own});
  };
  world_.players.redeem(digest_of(redeem.secret), receiver.own, time_.date(), adopt);
}

void Players::serve(const Reply& reply, const request::Forget& /*forget*/) {
  if (const auto refusal = quota_.spend_link(*reply.connection())) return reply.refuse(*refusal);
  const PlayerId own = reply.connection()->identity->own;
  world_.players.forget(own, time_.date(), [this, reply, own](bool stored) {
    if (!stored) return reply.refuse(cannot_store());
    become({.own = own}, reply.connection().get());
    peers_.announce(news::LinksChanged{own});
    reply.answer(protocol::write_forgotten());
  });
}

}  // namespace crownhead::lobby
