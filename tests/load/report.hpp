#pragma once

#include <fmt/core.h>

#include <optional>
#include <ratio>
#include <string>
#include <string_view>

#include "counters.hpp"

namespace crownhead::load {

/// The figures of one run, as one line of JSON. A figure that is unknown is left out.
class Report {
 public:
  explicit Report(std::string_view server) : text_(fmt::format(R"({{"server": "{}")", server)) {}

  Report& add(std::string_view name, std::size_t count) {
    text_ += fmt::format(R"(, "{}": {})", name, count);
    return *this;
  }

  Report& add(std::string_view name, double figure) {
    text_ += fmt::format(R"(, "{}": {:.3f})", name, figure);
    return *this;
  }

  /// `Unit` is a ratio of seconds, and `name` should say which.
  template <class Unit = std::milli>
  Report& add(std::string_view name, std::optional<Span> span) {
    return span ? add(name, std::chrono::duration<double, Unit>{*span}.count()) : *this;
  }

  Report& add(std::string_view name, Waits& waits) {
    return add(fmt::format("{}_p50_ms", name), waits.percentile(50))
        .add(fmt::format("{}_p99_ms", name), waits.percentile(99))
        .add(fmt::format("{}_max_ms", name), waits.percentile(100));
  }

  std::string line() const { return text_ + '}'; }

 private:
  std::string text_;
};

}  // namespace crownhead::load
