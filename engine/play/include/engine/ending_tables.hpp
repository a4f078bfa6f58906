#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>

#include "engine/should_stop.hpp"
#include "engine/variant.hpp"

namespace crownhead::engine {

/// Who wins each position of a few pieces in one variant, and how soon. Any thread may read them.
class EndingTables;

constexpr int most_table_pieces = 4;

/// Tables are kept for English and International.
bool has_ending_tables(const Variant& variant);

/// The most pieces whose tables take no more than `bytes`, and at least two. Computing them takes
/// about four times as much.
int table_pieces_within(const Variant& variant, std::size_t bytes);

/// Reads the variant's tables from `folder`. If they are missing or damaged it computes them,
/// which takes seconds, and keeps them there if it can. An empty path keeps nothing.
/// Null if the variant has none, or if it was told to stop.
std::shared_ptr<const EndingTables> open_ending_tables(const Variant& variant,
                                                       const std::filesystem::path& folder,
                                                       const ShouldStop& should_stop,
                                                       int pieces = most_table_pieces);

}  // namespace crownhead::engine
