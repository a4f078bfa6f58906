#pragma once

#include <string>
#include <string_view>

namespace crownhead::engine::pdn {

/// A file's text as valid UTF-8 with `\n` line endings, from UTF-8, UTF-16, Latin-1 or
/// Windows-1252. Throws NotationError if it is not text.
std::string decode(std::string_view bytes);

}  // namespace crownhead::engine::pdn
