#include "fiber.hpp"

#include <boost/context/protected_fixedsize_stack.hpp>
#include <memory>
#include <utility>

#if defined(__SANITIZE_ADDRESS__)
#include <sanitizer/asan_interface.h>
#elif defined(__SANITIZE_THREAD__)
#include <sanitizer/tsan_interface.h>
#endif

namespace crownhead::workers {
namespace {

namespace context = boost::context;

/// Lends Boost a stack that outlasts each function, since mapping one costs more than an easy move.
struct LentStack {
  context::stack_context stack;

  context::stack_context allocate() const { return stack; }
  static void deallocate(context::stack_context& /*stack*/) {}
};

}  // namespace

Fiber::Fiber() : stack_(context::protected_fixedsize_stack{stack_bytes}.allocate()) {}

Fiber::~Fiber() {
  context::protected_fixedsize_stack{stack_bytes}.deallocate(stack_);
}

void Fiber::start(std::function<void()> function) {
  visit([&] {
    auto body = [this, function = std::move(function)](context::fiber&& caller) {
      outside_ = std::move(caller);
      function();
      return std::move(outside_);
    };
    inside_ = context::fiber{std::allocator_arg, LentStack{stack_}, std::move(body)}.resume();
  });
}

void Fiber::resume() {
  visit([this] { inside_ = std::move(inside_).resume(); });
}

void Fiber::pause() {
  outside_ = std::move(outside_).resume();
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the fiber under a sanitizer
void Fiber::visit(const std::function<void()>& jump) {
#if defined(__SANITIZE_ADDRESS__)
  char* const bottom = static_cast<char*>(stack_.sp) - stack_.size;
  void* own_state = nullptr;
  const void* own_bottom = nullptr;
  std::size_t own_size = 0;
  __sanitizer_start_switch_fiber(&own_state, bottom, stack_.size);
  __sanitizer_finish_switch_fiber(sanitizer_state_, &own_bottom, &own_size);
  jump();
  __sanitizer_start_switch_fiber(&sanitizer_state_, own_bottom, own_size);
  __sanitizer_finish_switch_fiber(own_state, nullptr, nullptr);
  if (!paused()) __asan_unpoison_memory_region(bottom, stack_.size);
#elif defined(__SANITIZE_THREAD__)
  void* const own_state = __tsan_get_current_fiber();
  if (!paused()) sanitizer_state_ = __tsan_create_fiber(0);
  __tsan_switch_to_fiber(sanitizer_state_, 0);
  jump();
  __tsan_switch_to_fiber(own_state, 0);
  if (!paused()) __tsan_destroy_fiber(sanitizer_state_);
#else
  jump();
#endif
}

}  // namespace crownhead::workers
