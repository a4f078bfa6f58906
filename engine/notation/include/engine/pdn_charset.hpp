#pragma once

#include <string>
#include <string_view>

#include "engine/should_stop.hpp"

namespace crownhead::engine::pdn {

/// A file's text as UTF-8, with `\n` line endings and no other control character. ICU names the
/// charset and converts it. Throws NotationError if it is not text, and Stopped.
std::string to_text(std::string_view bytes, const ShouldStop& should_stop);

}  // namespace crownhead::engine::pdn
