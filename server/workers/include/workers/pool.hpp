#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>

#include "engine/expert.hpp"
#include "ports/searcher.hpp"
#include "protocol/vocabulary.hpp"

namespace crownhead::workers {

struct Settings {
  /// In each of the three lanes.
  unsigned threads = 1;
  std::size_t most_waiting = 4096;
  /// From being asked, after which a search answers with the best move that it has.
  Duration deadline = std::chrono::seconds{3};
  /// From being asked, for Expert's move when its clock and the pool allow.
  Duration expert_time = std::chrono::seconds{1};
  /// Where Expert's ending tables are kept from one run to the next. Empty keeps none.
  std::filesystem::path tables;
};

using OpenTables = std::function<std::shared_ptr<const engine::EndingTables>(
    const engine::Variant&, const std::filesystem::path&, const engine::ShouldStop&)>;

struct Hooks {
  /// Runs a task on the lobby's thread. It is called from the pool's.
  std::function<void(std::function<void()>)> post;
  /// Told on the lobby's thread how long each answer took.
  std::function<void(std::chrono::steady_clock::duration)> searched = [](auto) {};
  std::function<engine::Choice(const engine::Game&, engine::Level, std::uint64_t seed,
                               const engine::ShouldStop&)>
      choose = engine::choose;
  std::function<engine::SearchResult(engine::Expert&, const engine::Game&,
                                     const engine::SearchOptions&)>
      think = &engine::Expert::think;
  OpenTables open_tables = [](const auto&... where) {
    return engine::open_ending_tables(where...);
  };
};

/// Threads that find the computer's moves.
///
/// Nobody can tell beforehand what a search will cost, so each is first given a few milliseconds
/// in the quick lane, and begun again with more if that was too little. One that needs more still
/// moves to the slow lane, whose threads yield to everything else. So a cheap search never waits
/// for a costly one to finish. Expert has a third lane to itself, which yields likewise.
class Pool final : public ports::Searcher {
 public:
  Pool(Settings settings, Hooks hooks);

  /// Abandons the searches under way.
  ~Pool() override;

  std::optional<ports::SearchId> start(ports::Search search,
                                       ports::Done<engine::Move> done) override;
  void cancel(ports::SearchId search) override;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace crownhead::workers
