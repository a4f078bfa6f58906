#pragma once

#include <filesystem>
#include <string>

namespace crownhead::app {

// Each gives valid UTF-8, or throws std::invalid_argument with what it wanted instead.

/// One short line, trimmed.
std::string read_site_name(const std::string& text);

/// The text of a file, however an editor saved it.
std::string read_about(const std::filesystem::path& file);

}  // namespace crownhead::app
