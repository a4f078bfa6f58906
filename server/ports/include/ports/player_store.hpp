#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "ports/done.hpp"
#include "room/types.hpp"

namespace crownhead::ports {

/// A standing invitation to continue on another device.
struct Transfer {
  std::string digest;  ///< Of its secret.
  Identity from;
  Date expires;
};

enum class RedeemFailure { no_such_transfer, too_many_devices, store_failed };

using Redeemed = std::variant<Identity, RedeemFailure>;

inline constexpr std::size_t most_players_in_identity = 16;
/// A redeem that would change where a player's games start is refused if more tokens than this are
/// linked to that player.
inline constexpr std::size_t most_devices_moved = 64;

/// Links that lead to no game are deleted once their token has not been seen for this long. The
/// record of a forgotten token is kept this long at least, and for as long as its player has a
/// game.
inline constexpr std::chrono::days keep_idle_tokens{30};

/// `receiver` once it has continued from `sender`.
inline Identity merged(const Identity& receiver, const Identity& sender) {
  Identity both{receiver.own, sender.players};
  for (const PlayerId& player : receiver.players) {
    if (!both.is(player)) both.players.push_back(player);
  }
  return both;
}

/// The durable record of which token leads to which players. Tokens appear only as digests, and
/// one that was never linked or forgotten needs no record: it leads to the player of its own name.
class PlayerStore {
 public:
  virtual ~PlayerStore() = default;

  /// An identity with no players if the token was forgotten; nothing if the read failed. The token
  /// counts as seen at `now`.
  virtual void identify(PlayerId own, Date now, Done<std::optional<Identity>> done) = 0;

  /// Replaces any earlier transfer from the same token. Answers whether it is stored.
  virtual void offer(Transfer transfer, Done<bool> done) = 0;

  /// Spends a transfer that has not expired, and merges the receiver with the sender. Every other
  /// live token that starts its games under the receiver's first player is merged too, so that
  /// linked devices go on seeing each other's new games. The sender gains nothing. It does all or
  /// none.
  virtual void redeem(std::string digest, PlayerId receiver, Date now, Done<Redeemed> done) = 0;

  /// Retires a token with its links and its transfer, and deletes the list of games of each player
  /// that no other token leads to. Of a long list it leaves the rest to GameStore::expire. The
  /// games stay. The names of all its players go. Answers whether that is stored.
  virtual void forget(PlayerId own, Date now, Done<bool> done) = 0;

  /// Gives a name to all of a token's players, or with an empty one removes theirs. A redeem
  /// spreads the sender's name, or else the receiver's, in the same way. A name that has led to no
  /// game for `keep_idle_tokens` expires. Answers whether it is stored.
  virtual void rename(PlayerId own, std::string name, Date now, Done<bool> done) = 0;

  /// Each player's name in the order asked, and empty for none.
  virtual void names(std::vector<PlayerId> players,
                     Done<std::optional<std::vector<std::string>>> done) = 0;
};

}  // namespace crownhead::ports
