#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace crownhead::store {

enum class IfDamaged { copy, refuse };

/// Copies the data folder `from` as it is at one moment, whether or not a server is using it.
/// `to` must be new or empty, and appears whole or not at all. Throws if it fails, or once
/// `should_stop` answers true.
void back_up(const std::filesystem::path& from, const std::filesystem::path& to,
             IfDamaged if_damaged, const std::function<bool()>& should_stop);

/// If `name` is that of the folder which a killed back_up leaves, the name that it was to get.
std::optional<std::string> backup_meant_by(const std::string& name);

}  // namespace crownhead::store
