#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "protocol/vocabulary.hpp"

namespace crownhead::store {

/// In the order of Status. These are part of the format, whatever the wire comes to call them.
inline constexpr std::array<std::string_view, 3> status_words{"waiting", "playing", "over"};

inline std::string_view word_for(Status status) {
  return status_words.at(static_cast<std::size_t>(status));
}

inline Status status_named(std::string_view word) {
  const auto* found = std::ranges::find(status_words, word);
  if (found == status_words.end()) return Status::over;
  return static_cast<Status>(found - status_words.begin());
}

}  // namespace crownhead::store
