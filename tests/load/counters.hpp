#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include "loop.hpp"

namespace crownhead::load {

/// Every wait of one kind, so that percentiles are exact.
class Waits {
 public:
  void add(Span wait) { all_.push_back(wait); }
  std::size_t count() const { return all_.size(); }

  /// The wait that `percent` of them do not exceed. Nothing if there were none.
  std::optional<Span> percentile(std::size_t percent) {
    if (all_.empty()) return std::nullopt;
    const auto place = all_.begin() + static_cast<long>((all_.size() * percent + 99) / 100 - 1);
    std::ranges::nth_element(all_, place);
    return *place;
  }

 private:
  std::vector<Span> all_;
};

/// What the players have seen while being measured. A wait begins when its move was due, so a
/// server that falls behind is charged for the moves that it kept from being sent.
struct Counters {
  Waits opponent;
  Waits mover;
  Waits computer;
  std::size_t games_finished = 0;
  std::size_t bytes_received = 0;
};

}  // namespace crownhead::load
