#pragma once

#include <boost/context/fiber.hpp>
#include <boost/context/stack_context.hpp>
#include <cstddef>
#include <functional>

namespace crownhead::workers {

/// A stack on which a function can pause, to be resumed later by any thread. When that function has
/// ended, the fiber can run another.
class Fiber {
 public:
  /// The deepest search takes a tenth of it. Only the pages that are touched take memory.
  static constexpr std::size_t stack_bytes = std::size_t{1} << 20;

  Fiber();
  Fiber(const Fiber&) = delete;
  Fiber& operator=(const Fiber&) = delete;

  /// It must not be paused.
  ~Fiber();

  /// Runs `function`, which must not throw, until it pauses or ends.
  void start(std::function<void()> function);

  /// Goes on with the function until it pauses again or ends.
  void resume();

  /// Called by the function.
  void pause();

  bool paused() const { return static_cast<bool>(inside_); }

 private:
  /// Has `jump` go to this fiber's stack and back, and tells the sanitizers so.
  void visit(const std::function<void()>& jump);

  boost::context::stack_context stack_;
  boost::context::fiber inside_;
  boost::context::fiber outside_;
  [[maybe_unused]] void* sanitizer_state_ = nullptr;
};

}  // namespace crownhead::workers
