#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "lobby/limits.hpp"
#include "log.hpp"
#include "net/settings.hpp"
#include "push/origins.hpp"
#include "site/host.hpp"
#include "site/url.hpp"
#include "workers/computer_player.hpp"
#include "workers/scheduler.hpp"

namespace crownhead::app {

struct Settings {
  std::string host = "127.0.0.1";
  std::uint16_t port = 8080;
  std::filesystem::path data = "./data";
  /// These two may hold passwords.
  std::optional<std::string> postgres;
  std::optional<std::string> redis;
  std::optional<site::Url> public_url;
  std::optional<std::filesystem::path> site;
  std::string site_name = site::Host{}.site_name;
  std::string about;
  std::optional<std::filesystem::path> backup_to;
  std::size_t backup_keep = 7;
  push::Origins push_origins = push::Origins::of_browsers();
  std::optional<std::string> metrics_host;
  std::optional<std::uint16_t> metrics_port;
  Level log_level = Level::info;
  LogFormat log_format = LogFormat::text;
  lobby::Limits limits;
  net::Settings net;
  workers::Scheduler::Settings scheduler;
  workers::ComputerPlayer::Settings computer;
};

/// One thing that an operator can set, by a flag or by an environment variable.
struct Setting {
  std::string name;  ///< The flag, without its dashes.
  std::string kind;  ///< How help names its value. Empty for a switch.
  std::string help;
  /// Throws std::invalid_argument with what it wanted instead.
  std::function<void(const std::string&)> read;

  std::string variable() const;
};

/// Refuses a leading `~` that no shell has expanded, by throwing as `Setting::read` does.
std::filesystem::path read_path(const std::string& text);

/// Every setting of `serve`. Reading one writes it to `settings`, whose values help calls defaults.
std::vector<Setting> describe(Settings& settings);

}  // namespace crownhead::app
