#include "fakes/node.hpp"

#include <utility>

namespace crownhead::fakes {

std::optional<ports::SearchId> Searcher::start(ports::Search search,
                                               ports::Done<engine::Move> done) {
  const auto takes = next_search();
  if (!takes) return std::nullopt;
  const ports::SearchId id{++started_};
  running.insert(id);
  time_left = search.time_left;
  clock_.post(
      clock_.now() + *takes, [this, id, search = std::move(search), done = std::move(done)] {
        if (running.erase(id) == 0) return;
        done(engine::choose(search.game, search.level, search.seed, [] { return false; }).move);
      });
  return id;
}

bool Background::start(ports::Chore /*chore*/, Work work) {
  if (!wait) return false;
  ++started;
  clock_.post(clock_.now() + *wait, [this, work = std::move(work)] {
    work([this] { return out_of_time; },
         [this](std::function<void()> task) { clock_.post(clock_.now(), std::move(task)); });
  });
  return true;
}

Node::Node(Timeline& timeline, Disk& disk, const lobby::Limits& limits, std::uint64_t seed,
           Broker* broker)
    : random(seed),
      clock(timeline),
      store(disk, clock, broker != nullptr),
      searcher(clock),
      background(clock),
      bus(broker ? std::make_unique<Bus>(*broker, clock) : nullptr),
      lobby({store, store, clock, searcher, background, monitor, std::ref(random), store, &pusher},
            limits, "build-1", bus ? std::optional{lobby::Cluster{store, *bus}} : std::nullopt) {}

}  // namespace crownhead::fakes
