#include "engine/ending_tables.hpp"

#include <span>
#include <string>

#include "files/checksummed_file.hpp"
#include "tables/retrograde_solver.hpp"

namespace crownhead::engine {
namespace {

/// Goes up with any change to the indexing, the results or the rules, and so retires old files.
constexpr Narrow tables_format = 1;

template <const Variant& V>
void fill(EndingTables& tables, const std::filesystem::path& folder, StopPoller& poller) {
  const std::filesystem::path file =
      folder / (std::string(V.id) + '-' + std::to_string(tables.most_pieces) + ".endings");
  if (!folder.empty()) {
    auto kept = read_checksummed<tables::Result>(file, tables_format);
    if (kept && kept->size() == tables::Indexer<V>::size(tables.most_pieces)) {
      tables.results = std::move(*kept);
      return;
    }
  }
  tables::RetrogradeSolver<V>(tables, poller).solve();
  try {
    if (!folder.empty())
      write_checksummed(file, tables_format, std::as_bytes(std::span(tables.results)));
  } catch (const std::filesystem::filesystem_error&) {  // NOLINT(bugprone-empty-catch)
    // The file only saves time: without it they are computed again.
  }
}

}  // namespace

bool has_ending_tables(const Variant& variant) {
  return tables::exist_for(variant);
}

int table_pieces_within(const Variant& variant, std::size_t bytes) {
  int pieces = most_table_pieces;
  facts::with(variant, [&]<const Variant & V>() {
    if constexpr (tables::exist_for(V)) {
      while (pieces > 2 && tables::Indexer<V>::size(pieces) * sizeof(tables::Result) > bytes) {
        --pieces;
      }
    }
  });
  return pieces;
}

std::shared_ptr<const EndingTables> open_ending_tables(const Variant& variant,
                                                       const std::filesystem::path& folder,
                                                       const ShouldStop& should_stop, int pieces) {
  if (!has_ending_tables(variant)) return nullptr;
  auto tables = std::make_shared<EndingTables>(&variant, std::clamp(pieces, 2, most_table_pieces));
  StopPoller poller(should_stop);
  try {
    facts::with(variant, [&]<const Variant & V>() {
      if constexpr (tables::exist_for(V)) fill<V>(*tables, folder, poller);
    });
  } catch (const Stopped&) {
    return nullptr;
  }
  return tables;
}

}  // namespace crownhead::engine
