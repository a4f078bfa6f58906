#include "workers/fair_queue.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace crownhead::workers {
namespace {

using namespace std::chrono_literals;
using ports::Instant;
using ports::Priority;

constexpr CpuTime half_life = 2s;
constexpr auto between_decays = 100ms;
constexpr CpuTime negligible = 100us;

/// A task that finds no memory to pause in is tried for one slice, and then once for this long.
/// Nearly all are over by then. The others wait for memory.
constexpr CpuTime longest_trial = 60ms;

double weight_of(std::optional<Priority> priority) {
  if (priority == Priority::background) return 8;
  return priority == Priority::interactive ? 2 : 1;
}

}  // namespace

FairQueue::FairQueue(std::size_t working_bytes)
    : largest_task_(working_bytes / 4),
      memory_{{{working_bytes, true}, {working_bytes, true}, {working_bytes, true}}} {}

void FairQueue::add(Id task, ports::Owner owner, Priority priority, std::size_t working_bytes,
                    std::optional<Instant> due) {
  // A task that counted for more might never find room beside other people's small ones.
  const std::size_t bytes = std::clamp<std::size_t>(working_bytes, 1, largest_task_);
  Entry& entry = entries_[task] = {task, std::move(owner), priority, bytes, due};
  if (due) due_.emplace(*due, task);
  enter(entry, priority);
}

std::optional<FairQueue::Turn> FairQueue::begin_turn(Instant now) {
  decay(now);
  while (!due_.empty() && due_.begin()->first <= now) hurry(due_.begin()->second);

  Entry* next = nullptr;
  CpuTime least = CpuTime::max();
  for (const auto& [key, account] : accounts_) {
    // With the coming slice counted, priority also decides among accounts that have used nothing.
    const CpuTime weighted = (account.used + time_slice) * weight_of(key.second);
    if (account.tasks == 0 || weighted >= least) continue;
    if (Entry* entry = next_of(key, account)) std::tie(next, least) = std::pair{entry, weighted};
  }
  if (!next) return std::nullopt;

  next->running = true;
  next->has_memory =
      next->has_memory || memory_for(next->priority).take(next->owner.address, next->working_bytes);
  const bool second_trial = !next->has_memory && next->used >= time_slice;
  return Turn{next->id, second_trial ? longest_trial : time_slice, next->has_memory};
}

void FairQueue::end_turn(Id task, CpuTime used) {
  Entry& entry = entries_.at(task);
  entry.running = false;
  entry.used += used;
  entry.player->used += used;
  entry.account->used += used;
}

void FairQueue::hurry(Id task) {
  Entry& entry = entries_.at(task);
  if (entry.due) due_.erase({*entry.due, task});
  leave(entry);
  enter(entry, std::nullopt);
}

void FairQueue::remove(Id task) {
  Entry& entry = entries_.at(task);
  if (entry.due) due_.erase({*entry.due, task});
  if (entry.has_memory) {
    memory_for(entry.priority).give_back(entry.owner.address, entry.working_bytes);
  }
  leave(entry);
  entries_.erase(task);
}

void FairQueue::enter(Entry& entry, std::optional<Priority> priority) {
  entry.account = &accounts_[{entry.owner.address, priority}];
  entry.player = &entry.account->players[entry.owner.player];
  entry.place = entry.account->entries.insert(entry.account->entries.end(), &entry);
  ++entry.player->tasks;
  ++entry.account->tasks;
}

void FairQueue::leave(Entry& entry) {
  entry.account->entries.erase(entry.place);
  --entry.player->tasks;
  --entry.account->tasks;
}

void FairQueue::decay(Instant now) {
  if (now - decayed_ < between_decays) return;
  const double kept = std::exp2((std::exchange(decayed_, now) - now) / half_life);
  const auto is_settled = [](const auto& named) {
    return named.second.tasks == 0 && named.second.used < negligible;
  };
  for (auto& [key, account] : accounts_) {
    account.used *= kept;
    for (auto& [id, player] : account.players) player.used *= kept;
    std::erase_if(account.players, is_settled);
  }
  std::erase_if(accounts_, is_settled);
}

FairQueue::Entry* FairQueue::next_of(const AccountKey& key, const Account& account) {
  const auto& [address, priority] = key;
  // An overdue task is not paused again, and so needs no memory.
  const std::size_t room =
      priority ? memory_for(*priority).room_for(address) : std::numeric_limits<std::size_t>::max();
  const auto rank = [](const Entry* entry) { return std::pair{entry->player->used, entry->used}; };

  Entry* next = nullptr;
  for (Entry* entry : account.entries) {
    const bool can_run =
        entry->has_memory || entry->working_bytes <= room || entry->used < longest_trial;
    if (can_run && !entry->running && (!next || rank(entry) < rank(next))) next = entry;
  }
  return next;
}

Budget& FairQueue::memory_for(Priority priority) {
  return memory_.at(static_cast<std::size_t>(priority));
}

}  // namespace crownhead::workers
