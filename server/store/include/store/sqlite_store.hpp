#pragma once

#include <filesystem>
#include <memory>

#include "ports/game_store.hpp"
#include "ports/player_store.hpp"
#include "store/hooks.hpp"

namespace crownhead::store {

/// Games and players in one SQLite database. One thread writes, each commit carrying whatever
/// gathered during the last, and another reads.
class SqliteStore final : public ports::GameStore, public ports::PlayerStore {
 public:
  /// Creates the folder and its database if need be, and keeps other servers out of it. A database
  /// that cannot be served is left as it is, and the exception says why in one line.
  SqliteStore(const std::filesystem::path& folder, Hooks hooks);

  /// Finishes the work already asked for.
  ~SqliteStore() override;

  Time saved_time() const override;
  void append(std::vector<ports::Append> appends, Time now, Date date,
              ports::Done<ports::Outcome> done) override;
  void load(GameId game, ports::Done<std::optional<std::vector<std::string>>> done) override;
  void due(ports::DueQuery query, ports::Done<std::optional<ports::DuePage>> done) override;
  void list(ports::ListQuery query,
            ports::Done<std::optional<std::vector<ports::Listing>>> done) override;
  void count_unfinished(std::vector<PlayerId> players,
                        ports::Done<std::optional<std::size_t>> done) override;
  void expire(ports::Expiry expiry, ports::Done<std::vector<GameId>> done) override;

  void identify(PlayerId own, ports::Done<std::optional<Identity>> done) override;
  void offer(ports::Transfer transfer, ports::Done<bool> done) override;
  void redeem(std::string digest, Identity receiver, Date now,
              ports::Done<ports::Redeemed> done) override;
  void forget(Identity identity, ports::Done<bool> done) override;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace crownhead::store
