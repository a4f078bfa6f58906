#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <list>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <utility>

#include "ports/clock.hpp"
#include "ports/scheduler.hpp"
#include "workers/budget.hpp"

namespace crownhead::workers {

using CpuTime = std::chrono::duration<double>;

/// Decides which task runs next, and for how long. It has no thread and no clock of its own.
///
/// An address has an account for each priority, which is charged the CPU time that its tasks take
/// and forgets half of it every two seconds. The account that has used least goes next, where
/// interactive work counts twice and background work eight times. So live games come first, a
/// newcomer goes before anyone who keeps the server busy, and nobody starves. Within the account
/// the player who has used least goes next, and of their tasks the one that has.
///
/// A task that is past its time limit only has to stop. It moves to a fourth account of its
/// address, so that what the address used before does not make its answer late.
class FairQueue {
 public:
  enum class Id : std::uint64_t {};

  static constexpr CpuTime time_slice = std::chrono::milliseconds{5};

  struct Turn {
    Id task;
    CpuTime length;
    /// If not, there is no memory in which to keep the task waiting half done. Unless it ends
    /// within this turn, it must be stopped and begun again in its next.
    bool may_pause;
  };

  /// The paused tasks of each priority may hold `working_bytes`.
  explicit FairQueue(std::size_t working_bytes);

  void add(Id task, ports::Owner owner, ports::Priority priority, std::size_t working_bytes,
           std::optional<ports::Instant> due);

  /// Nothing if no task can run. The task gets no other turn until this one has ended.
  std::optional<Turn> begin_turn(ports::Instant now);

  /// Charges for the turn, and has the task wait for another.
  void end_turn(Id task, CpuTime used);

  /// Treats a task as past its time limit, from its next turn on.
  void hurry(Id task);

  /// Forgets a task that is not in its turn.
  void remove(Id task);

 private:
  struct Entry;

  struct Usage {
    CpuTime used{};
    std::size_t tasks = 0;
  };

  struct Account : Usage {
    std::map<PlayerId, Usage> players;
    std::list<Entry*> entries;  ///< Oldest first.
  };

  /// An address, and a priority or else none for its overdue tasks.
  using AccountKey = std::pair<std::string, std::optional<ports::Priority>>;

  struct Entry {
    Id id;
    ports::Owner owner;
    ports::Priority priority;
    std::size_t working_bytes;
    std::optional<ports::Instant> due;

    CpuTime used{};
    bool running = false;
    bool has_memory = false;
    Account* account = nullptr;
    Usage* player = nullptr;
    std::list<Entry*>::iterator place;
  };

  void enter(Entry& entry, std::optional<ports::Priority> priority);
  static void leave(Entry& entry);
  void decay(ports::Instant now);
  Entry* next_of(const AccountKey& key, const Account& account);
  Budget& memory_for(ports::Priority priority);

  std::size_t largest_task_;
  std::array<Budget, 3> memory_;
  std::unordered_map<Id, Entry> entries_;
  std::map<AccountKey, Account> accounts_;
  std::set<std::pair<ports::Instant, Id>> due_;
  ports::Instant decayed_;
};

}  // namespace crownhead::workers
