#pragma once

#include <cstddef>
#include <string>
#include <unordered_map>

namespace crownhead::workers {

/// A fixed amount of something, which addresses take and give back. An address can take more only
/// while it holds less than is free, and then at most half of that. So one gets about half of the
/// whole, and a second about half of the rest.
class Budget {
 public:
  /// Unless it is `shared`, one address may take it all.
  Budget(std::size_t capacity, bool shared) : free_(capacity), shared_(shared) {}

  std::size_t free() const { return free_; }

  /// The most that `address` may take now.
  std::size_t room_for(const std::string& address) const {
    const auto held = held_.find(address);
    if (!shared_ || held == held_.end()) return free_;
    return held->second < free_ ? free_ / 2 : 0;
  }

  /// Takes `amount`, which is at least 1, if there is room.
  bool take(const std::string& address, std::size_t amount) {
    if (amount > room_for(address)) return false;
    held_[address] += amount;
    free_ -= amount;
    return true;
  }

  void give_back(const std::string& address, std::size_t amount) {
    free_ += amount;
    held_.at(address) -= amount;
    if (held_.at(address) == 0) held_.erase(address);
  }

 private:
  std::size_t free_;
  bool shared_;
  std::unordered_map<std::string, std::size_t> held_;
};

}  // namespace crownhead::workers
