#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace crownhead::site {

/// What the web client's build writes.
struct Files {
  /// Each file's content by its path, such as `pages/g.html`.
  std::map<std::string, std::string_view, std::less<>> contents;
  /// The contents that are no part of the program.
  std::vector<std::unique_ptr<const std::string>> storage;

  /// Adds a file, or replaces it.
  void put(const std::string& path, std::string content);
};

/// The files that were built into the program. One takes no memory until it is served.
Files embedded_files();

/// Throws if the folder cannot be read or holds no site.
Files files_in(const std::filesystem::path& folder);

}  // namespace crownhead::site
