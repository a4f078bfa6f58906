#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>

namespace crownhead::site {

/// How long a server keeps things. A period that is unset is for ever.
struct Retention {
  std::chrono::days invitations{};
  std::optional<std::chrono::days> finished;
  std::optional<std::chrono::days> abandoned;
  /// Of a name, a link between devices or a subscription that leads to no game.
  std::chrono::days idle_players{};
  /// How many daily backups. Unset if the server makes none.
  std::optional<std::size_t> backups;
};

/// What makes a site its host's own. Both texts are valid UTF-8, and may hold any mark.
struct Host {
  std::string site_name = "Crownhead";
  std::string about;
  Retention retention;
};

/// The JSON from which the About page is drawn.
std::string write_about(const Host& host);

}  // namespace crownhead::site
