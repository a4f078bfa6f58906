#include "site/files.hpp"

#include <fstream>
#include <iterator>
#include <stdexcept>

namespace crownhead::site {

void Files::put(const std::string& path, std::string content) {
  contents[path] = *storage.emplace_back(std::make_unique<const std::string>(std::move(content)));
}

Files files_in(const std::filesystem::path& folder) {
  if (!std::filesystem::exists(folder / "pages/index.html")) {
    throw std::runtime_error{"there is no site in " + folder.string() +
                             ": it lacks pages/index.html"};
  }
  Files files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator{folder}) {
    if (!entry.is_regular_file()) continue;
    std::ifstream file{entry.path(), std::ios::binary};
    if (!file) throw std::runtime_error{"cannot read " + entry.path().string()};
    files.put(entry.path().lexically_relative(folder).generic_string(),
              {std::istreambuf_iterator<char>{file}, std::istreambuf_iterator<char>{}});
  }
  return files;
}

}  // namespace crownhead::site
