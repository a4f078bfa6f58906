#include "net/loop.hpp"

#include <algorithm>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <csignal>
#include <cstdint>
#include <deque>

namespace crownhead::net {

namespace asio = boost::asio;
using boost::system::error_code;

struct Loop::Impl {
  asio::io_context context{1};
  asio::signal_set signals{context, SIGTERM, SIGINT};
  asio::steady_timer alarm{context};
  std::uint64_t alarms_set = 0;
  std::deque<std::function<void()>> deferred;
};

Loop::Loop() : impl_(std::make_unique<Impl>()) {}

Loop::~Loop() = default;

void Loop::run() {
  const auto keep_running = asio::make_work_guard(impl_->context);
  impl_->context.run();
}

void Loop::stop() {
  impl_->context.stop();
}

void Loop::post(std::function<void()> task) {
  asio::post(impl_->context, std::move(task));
}

void Loop::defer(std::function<void()> task) {
  if (impl_->deferred.empty()) post([this, since = now()] { do_some_deferred(since); });
  impl_->deferred.push_back(std::move(task));
}

void Loop::do_some_deferred(ports::Instant waiting_since) {
  // On a busy loop it gets a fifth of the time, so that it cannot starve.
  constexpr ports::Instant::duration shortest_turn = std::chrono::microseconds{100};
  const ports::Instant began = now();
  const ports::Instant until = began + std::max(shortest_turn, (began - waiting_since) / 4);
  auto& tasks = impl_->deferred;
  do {
    tasks.front()();
    tasks.pop_front();
  } while (!tasks.empty() && now() < until);
  if (!tasks.empty()) post([this, since = now()] { do_some_deferred(since); });
}

void Loop::run_within(const std::shared_ptr<Share>& share, std::function<void()> task) {
  constexpr std::chrono::milliseconds leeway{4};
  if (share->waiting.empty() && share->even_at <= now() + leeway) return run_charged(*share, task);
  if (share->waiting.empty()) post_next_of(share);
  share->waiting.push_back(std::move(task));
}

void Loop::run_charged(Share& share, const std::function<void()>& task) const {
  const ports::Instant began = now();
  task();
  share.even_at = std::max(share.even_at, began) + 4 * (now() - began);
}

void Loop::post_next_of(const std::shared_ptr<Share>& share) {
  post([this, share] {
    run_charged(*share, share->waiting.front());
    share->waiting.pop_front();
    if (!share->waiting.empty()) post_next_of(share);
  });
}

void Loop::after(Duration delay, std::function<void()> task) {
  const auto timer = std::make_shared<asio::steady_timer>(impl_->context, delay);
  timer->async_wait([timer, task = std::move(task)](error_code) { task(); });
}

void Loop::on_termination(std::function<void()> task) {
  impl_->signals.async_wait([task = std::move(task)](error_code, int) { task(); });
}

ports::Instant Loop::now() const {
  return std::chrono::steady_clock::now();
}

Date Loop::date() const {
  return std::chrono::floor<Duration>(std::chrono::system_clock::now());
}

void Loop::set_alarm(ports::Instant at, std::function<void()> ring) {
  impl_->alarm.expires_at(at);
  // Asio cannot cancel a wait that has already expired, so each checks that it is still the latest.
  impl_->alarm.async_wait([this, number = ++impl_->alarms_set, ring = std::move(ring)](error_code) {
    if (number == impl_->alarms_set) ring();
  });
}

asio::io_context& Loop::context() {
  return impl_->context;
}

}  // namespace crownhead::net
