#pragma once

#include <algorithm>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "lobby/lobby.hpp"

namespace crownhead::lobby {

inline bool share_a_player(const std::vector<PlayerId>& some, const std::vector<PlayerId>& others) {
  return std::ranges::find_first_of(some, others) != some.end();
}

/// Who should play whom, each pair with its older ticket first. `waiting` is oldest first. Nobody
/// is in two pairs, and every lobby that sees the same tickets finds the same pairs.
inline std::vector<std::pair<const Ticket*, const Ticket*>> find_pairs(
    std::span<const Ticket> waiting) {
  std::vector<std::pair<const Ticket*, const Ticket*>> pairs;
  std::set<PlayerId> paired;
  const auto free = [&](const Ticket& ticket) {
    return std::ranges::none_of(ticket.players,
                                [&](const PlayerId& player) { return paired.contains(player); });
  };
  for (auto older = waiting.begin(); older != waiting.end(); ++older) {
    if (!free(*older)) continue;
    const auto newer = std::find_if(std::next(older), waiting.end(), [&](const Ticket& ticket) {
      return ticket.variant == older->variant && free(ticket) &&
             !share_a_player(ticket.players, older->players);
    });
    if (newer == waiting.end()) continue;
    paired.insert(older->players.begin(), older->players.end());
    paired.insert(newer->players.begin(), newer->players.end());
    pairs.emplace_back(&*older, &*newer);
  }
  return pairs;
}

}  // namespace crownhead::lobby
