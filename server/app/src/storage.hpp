#pragma once

#include <optional>
#include <string>

#include "bus/redis_bus.hpp"
#include "lobby/lobby.hpp"
#include "settings.hpp"
#include "store/postgres_store.hpp"
#include "store/sqlite_store.hpp"

namespace crownhead::app {

/// Where a server keeps its games: in a data folder, or in what a cluster shares.
class Storage {
 public:
  /// Throws one line if it cannot be used.
  Storage(const Settings& settings, const store::Hooks& store_hooks, const bus::Hooks& bus_hooks);

  store::SqlStore& store();
  std::optional<lobby::Cluster> cluster();

  /// For the log.
  const std::string& place() const { return place_; }

 private:
  std::optional<store::SqliteStore> sqlite_;
  std::optional<store::PostgresStore> postgres_;
  std::optional<bus::RedisBus> redis_;
  std::string place_;
};

}  // namespace crownhead::app
