#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "settings.hpp"

namespace crownhead::app {

enum class Command { serve, backup, copy, remove, health };

struct Invocation {
  Command command;
  Settings settings;
  std::filesystem::path backup_to;
  std::string id;  ///< Of the game or tournament to delete.
};

/// Reads the arguments, and the environment for what they leave out. Answers nothing once it has
/// printed the help or the version. Throws one line about a mistake.
std::optional<Invocation> read_command_line(int count, const char* const* arguments);

}  // namespace crownhead::app
