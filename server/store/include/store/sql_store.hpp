#pragma once

#include <memory>

#include "ports/game_store.hpp"
#include "ports/player_store.hpp"

namespace crownhead::store {

class Job;

/// Answers the requests that are the same SQL in every database, with the queries in `src/tables`.
/// A subclass adds the event log, and decides where and when each job runs.
class SqlStore : public ports::GameStore, public ports::PlayerStore {
 public:
  void list(ports::ListQuery query,
            ports::Done<std::optional<std::vector<ports::Listing>>> done) final;
  void count_unfinished(std::vector<PlayerId> players, std::size_t most,
                        ports::Done<std::optional<std::size_t>> done) final;

  void identify(PlayerId own, Date now, ports::Done<std::optional<Identity>> done) final;
  void offer(ports::Transfer transfer, ports::Done<bool> done) final;
  void redeem(std::string digest, PlayerId receiver, Date now,
              ports::Done<ports::Redeemed> done) final;
  void forget(PlayerId own, Date now, ports::Done<bool> done) final;
  void rename(PlayerId own, std::string name, Date now, ports::Done<bool> done) final;
  void names(std::vector<PlayerId> players,
             ports::Done<std::optional<std::vector<std::string>>> done) final;

 private:
  /// Runs a job that only reads. Its statements may each see a later moment.
  virtual void read(std::unique_ptr<Job> job) = 0;

  /// Runs a job in a transaction, while no server that shares the database runs another such job.
  virtual void write(std::unique_ptr<Job> job) = 0;
};

}  // namespace crownhead::store
