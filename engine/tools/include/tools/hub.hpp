#pragma once

#include <filesystem>
#include <istream>
#include <ostream>

#include "engine/computer.hpp"
#include "engine/variant.hpp"

namespace crownhead::tools {

/// The engine's parameters, which the other end may change.
struct HubSettings {
  const engine::Variant* variant;
  engine::Level level = engine::Level::expert;
  std::filesystem::path tables;  ///< The folder for ending tables. Empty plays without them.
};

/// Is an engine that speaks version 2 of the Hub protocol, until `quit` or the end of `in`.
void speak_hub(const HubSettings& settings, std::istream& in, std::ostream& out);

}  // namespace crownhead::tools
