#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <variant>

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

/// `receiver` once it has continued from `sender`; nothing if that is too many players.
inline std::optional<Identity> merged(const Identity& receiver, const Identity& sender) {
  Identity both{receiver.own, sender.players};
  for (const PlayerId& player : receiver.players) {
    if (!both.is(player)) both.players.push_back(player);
  }
  if (both.players.size() > most_players_in_identity) return std::nullopt;
  return both;
}

/// The durable record of which token leads to which players. Tokens appear only as digests, and
/// one that was never linked or forgotten needs no record: it leads to the player of its own name.
class PlayerStore {
 public:
  virtual ~PlayerStore() = default;

  /// An identity with no players if the token was forgotten; nothing if the read failed.
  virtual void identify(PlayerId own, Done<std::optional<Identity>> done) = 0;

  /// Replaces any earlier transfer from the same token. Answers whether it is stored.
  virtual void offer(Transfer transfer, Done<bool> done) = 0;

  /// Spends a transfer that has not expired and records merged(receiver, sender), both or neither.
  virtual void redeem(std::string digest, Identity receiver, Date now, Done<Redeemed> done) = 0;

  /// Retires a token with its links and its transfer, and deletes the list of games of each player
  /// that no other token leads to. The games stay. Answers whether that is stored.
  virtual void forget(Identity identity, Done<bool> done) = 0;
};

}  // namespace crownhead::ports
