#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

namespace crownhead::store {

struct Deleted {
  bool tournament = false;
  std::size_t games = 0;
};

/// Each deletes the game with this id, or the tournament with all its games, if there is one.
/// Servers that use the database find that out within about a second. Throws one line. A tournament
/// goes after its games, so asking again finishes what was interrupted.
Deleted delete_from_folder(const std::filesystem::path& folder, const std::string& id);
Deleted delete_from_postgres(const std::string& url, const std::string& id);

}  // namespace crownhead::store
