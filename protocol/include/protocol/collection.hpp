#pragma once

#include <cstddef>
#include <string>
#include <variant>

#include "engine/should_stop.hpp"
#include "engine/variant.hpp"
#include "protocol/vocabulary.hpp"

namespace crownhead::protocol {

inline constexpr std::size_t most_file_bytes = std::size_t{8} << 20;
inline constexpr std::size_t most_games_in_file = 25'000;
inline constexpr std::size_t most_answer_bytes = std::size_t{12} << 20;

/// A PDN file that someone has sent to be read.
struct Upload {
  std::string bytes;
  std::size_t chosen = 1;                    ///< The game that is wanted whole, counted from 1.
  const engine::Variant* assumed = nullptr;  ///< For the games that name no variant.
};

/// The answer of `/api/pdn`: a line about each game, and all of the chosen one.
std::variant<std::string, Refusal> write_collection(const Upload& upload,
                                                    const engine::ShouldStop& should_stop);

}  // namespace crownhead::protocol
