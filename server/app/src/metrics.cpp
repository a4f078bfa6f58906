#include "metrics.hpp"

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

#include <array>

namespace crownhead::app {
namespace {

using prometheus::Counter;
using prometheus::Family;
using prometheus::Gauge;
using prometheus::Histogram;

template <class Word>
prometheus::Labels label(const char* name, Word word) {
  return {{name, std::string{name_of(word)}}};
}

}  // namespace

struct Metrics::Impl {
  template <class Metric>
  Family<Metric>& family(prometheus::detail::Builder<Metric> builder, const std::string& name,
                         const std::string& help) {
    return builder.Name("crownhead_" + name).Help(help).Register(registry);
  }

  Gauge& gauge(const std::string& name, const std::string& help) {
    return family(prometheus::BuildGauge(), name, help).Add({});
  }

  Histogram* seconds(const std::string& name, const std::string& help,
                     const Histogram::BucketBoundaries& buckets) {
    return &family(prometheus::BuildHistogram(), name + "_seconds", help).Add({}, buckets);
  }

  prometheus::Registry registry;
  const Histogram::BucketBoundaries brief{0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05,
                                          0.1,    0.25,  0.5,    1,     2.5,  5};

  Gauge& connections = gauge("connections", "Open WebSockets.");
  Gauge& rooms = gauge("rooms", "Games in memory.");
  Gauge& tournaments = gauge("tournaments", "Tournaments in memory.");
  Gauge& queue_length = gauge("queue_length", "Players searching for a Quick match.");
  Gauge& healthy = gauge("healthy", "1 while moves can be stored, else 0.");
  Gauge& redis_lost = gauge("redis_lost", "1 while a node of a cluster is without Redis, else 0.");
  Gauge& newest_backup =
      gauge("backup_timestamp_seconds", "When the newest daily backup was made.");
  Counter& backup_failures =
      family(prometheus::BuildCounter(), "backup_failures_total", "Daily backups that failed.")
          .Add({});
  Family<Gauge>& games =
      family(prometheus::BuildGauge(), "games", "Games in memory that are in play.");
  Family<Counter>& created =
      family(prometheus::BuildCounter(), "games_created_total", "Games created.");
  Family<Counter>& refusals =
      family(prometheus::BuildCounter(), "refusals_total", "Requests answered with an error.");
  Family<Counter>& drops = family(prometheus::BuildCounter(), "connections_dropped_total",
                                  "Connections turned away or cut off.");
  /// In the order of Timing.
  std::array<Histogram*, 4> timings{
      seconds("move", "From a move's arrival until it is stored and sent.", brief),
      seconds("commit", "One commit to the database, with all the changes it carries.", brief),
      seconds("search", "From asking for the computer's move until having it.", brief),
      seconds("queue_wait", "A player's wait for a Quick match.",
              {0.1, 1, 2.5, 5, 10, 30, 60, 120, 300})};
};

Metrics::Metrics() : impl_(std::make_unique<Impl>()) {
  // A counter that first appears at 1 shows no rise.
  for (const Mode mode : all_modes) impl_->created.Add(label("mode", mode));
  for (int code = 0; code <= static_cast<int>(Code::unavailable); ++code) {
    impl_->refusals.Add(label("code", static_cast<Code>(code)));
  }
}

Metrics::~Metrics() = default;

void Metrics::observe(Timing timing, std::chrono::steady_clock::duration elapsed) {
  impl_->timings.at(static_cast<std::size_t>(timing))
      ->Observe(std::chrono::duration<double>{elapsed}.count());
}

void Metrics::count_game(Mode mode) {
  impl_->created.Add(label("mode", mode)).Increment();
}

void Metrics::count_refusal(Code code) {
  impl_->refusals.Add(label("code", code)).Increment();
}

void Metrics::count_drop(std::string_view cause) {
  impl_->drops.Add({{"cause", std::string{cause}}}).Increment();
}

void Metrics::set_bus_lost(bool lost) {
  impl_->redis_lost.Set(lost ? 1 : 0);
}

void Metrics::count_backup_failure() {
  impl_->backup_failures.Increment();
}

void Metrics::set_newest_backup(std::chrono::sys_seconds moment) {
  impl_->newest_backup.Set(static_cast<double>(moment.time_since_epoch().count()));
}

std::string Metrics::write(const lobby::Statistics& statistics, bool healthy) {
  impl_->connections.Set(static_cast<double>(statistics.connections));
  impl_->rooms.Set(static_cast<double>(statistics.rooms));
  impl_->tournaments.Set(static_cast<double>(statistics.tournaments));
  impl_->queue_length.Set(static_cast<double>(statistics.searching));
  impl_->healthy.Set(healthy ? 1 : 0);
  for (const Mode mode : all_modes) {
    const std::size_t playing = statistics.playing.contains(mode) ? statistics.playing.at(mode) : 0;
    impl_->games.Add(label("mode", mode)).Set(static_cast<double>(playing));
  }
  return prometheus::TextSerializer{}.Serialize(impl_->registry.Collect());
}

}  // namespace crownhead::app
