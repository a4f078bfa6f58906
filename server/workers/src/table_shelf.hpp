#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "workers/pool.hpp"

namespace crownhead::workers {

/// Each variant's ending tables, which are opened in the background when they are first asked for.
class TableShelf {
 public:
  TableShelf(std::filesystem::path folder, OpenTables open);

  /// Null until they are ready, and never waits. They last as long as the shelf.
  const engine::EndingTables* ask(const engine::Variant& variant);

 private:
  void open(const engine::Variant& variant, const std::stop_token& stop);

  const std::filesystem::path folder_;
  const OpenTables open_;
  std::mutex mutex_;
  std::map<const engine::Variant*, std::shared_ptr<const engine::EndingTables>> tables_;
  std::vector<std::jthread> openers_;
};

}  // namespace crownhead::workers
