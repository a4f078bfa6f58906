#include "table_shelf.hpp"

#include <new>
#include <utility>

#include "priority.hpp"

namespace crownhead::workers {

TableShelf::TableShelf(std::filesystem::path folder, OpenTables open)
    : folder_(std::move(folder)), open_(std::move(open)) {}

const engine::EndingTables* TableShelf::ask(const engine::Variant& variant) {
  if (!engine::has_ending_tables(variant)) return nullptr;
  const std::scoped_lock lock{mutex_};
  const auto [entry, is_new] = tables_.try_emplace(&variant);
  if (is_new) {
    openers_.emplace_back([this, &variant](const std::stop_token& stop) { open(variant, stop); });
  }
  return entry->second.get();
}

void TableShelf::open(const engine::Variant& variant, const std::stop_token& stop) try {
  lower_priority(5);  // Below the search that asked, whose priority it began with.
  auto opened = open_(variant, folder_, [&] { return stop.stop_requested(); });
  const std::scoped_lock lock{mutex_};
  tables_[&variant] = std::move(opened);
} catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): Expert plays on without them.
}

}  // namespace crownhead::workers
