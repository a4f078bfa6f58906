#pragma once

#include <exception>
#include <functional>

namespace crownhead::engine {

/// Polled by long work every few milliseconds at most, in any position. True ends the work.
using ShouldStop = std::function<bool()>;

/// Unwinds work that was told to stop.
struct Stopped : std::exception {};

}  // namespace crownhead::engine
