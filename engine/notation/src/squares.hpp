#pragma once

#include <string_view>

#include "engine/variant.hpp"

namespace crownhead::engine {

/// Reads `11`, or on any 8×8 board `c3` or `C3`. Throws NotationError if the variant has no such
/// square.
Square read_square(const Variant& variant, std::string_view name);

}  // namespace crownhead::engine
