#include "storage.hpp"

#include <stdexcept>

namespace crownhead::app {

Storage::Storage(const Settings& settings, const store::Hooks& store_hooks,
                 const bus::Hooks& bus_hooks)
    : place_(settings.postgres ? "PostgreSQL" : settings.data.string()) {
  if (settings.postgres.has_value() != settings.redis.has_value()) {
    throw std::runtime_error{"a node of a cluster needs both --postgres and --redis"};
  }
  if (settings.postgres && settings.backup_to) {
    throw std::runtime_error{
        "--backup-to copies a data folder, but a cluster's games are in PostgreSQL: use pg_dump"};
  }
  if (settings.postgres) {
    postgres_.emplace(*settings.postgres, store_hooks);
    redis_.emplace(*settings.redis, bus_hooks);
  } else {
    sqlite_.emplace(settings.data, store_hooks);
  }
}

store::SqlStore& Storage::store() {
  if (postgres_) return *postgres_;
  return *sqlite_;
}

std::optional<lobby::Cluster> Storage::cluster() {
  if (!postgres_) return std::nullopt;
  return lobby::Cluster{*postgres_, *redis_};
}

}  // namespace crownhead::app
