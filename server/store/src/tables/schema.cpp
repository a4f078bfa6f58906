#include "tables/schema.hpp"

namespace crownhead::store::tables {

std::span<const Table> all() {
  using enum sql::Type;
  static const std::vector<Table> tables{
      // Each player's list of games.
      {.name = "listings",
       .columns = {{"player", text}, {"finished", boolean}, {"game", integer}},
       .primary_key = "player, finished, game",
       .indexes = {{"listings_by_game", "(game)"}}},

      // The players that a token leads to, once it has continued from another device. The row at
      // place 0 has the date when the token was last seen.
      {.name = "links",
       .columns = {{"token", text}, {"place", integer}, {"player", text}, {"seen", integer, "", 2}},
       .primary_key = "token, place",
       .indexes = {{"links_by_player", "(player)"}, {"links_by_age", "(seen) WHERE place = 0", 2}}},

      // Retired tokens. Once no link leads to a token's player, `games` counts the stored games
      // that were taken off that player's list, and `checked` is when the sweep last looked at the
      // row.
      {.name = "forgotten",
       .columns = {{"token", text}, {"games", integer, "", 2}, {"checked", integer, "", 2}},
       .primary_key = "token",
       .indexes = {{"forgotten_by_age", "(checked) WHERE checked IS NOT NULL", 2}}},

      // `checked` is when the name was given, or last found to lead to a game.
      {.name = "names",
       .since = 2,
       .columns = {{"player", text}, {"name", text}, {"checked", integer}},
       .primary_key = "player",
       .indexes = {{"names_by_age", "(checked)"}}},

      // Invitations to continue on another device. Only nodes of release 0.1 read `players`.
      {.name = "transfers",
       .columns = {{"token", text},
                   {"secret", text, "NOT NULL UNIQUE"},
                   {"players", text},
                   {"expires", integer}},
       .primary_key = "token",
       .indexes = {{"transfers_by_expiry", "(expires)"}}},
  };
  return tables;
}

}  // namespace crownhead::store::tables
