#pragma once

#include <functional>
#include <memory>

#include "ports/clock.hpp"

namespace boost::asio {
class io_context;
}

namespace crownhead::net {

/// The one thread on which the sockets and the lobby run, and the lobby's clock.
class Loop final : public ports::Clock {
 public:
  Loop();
  ~Loop() override;

  /// Until stop is called. What is still waiting then is never run.
  void run();
  void stop();

  /// The one call here that any thread may make.
  void post(std::function<void()> task);

  /// For work that comes by the thousand and can wait. It is done in order, a little at a time,
  /// with the loop's other work in between.
  void defer(std::function<void()> task);

  void after(Duration delay, std::function<void()> task);

  /// Runs `task` at the first SIGTERM or SIGINT. Later ones are ignored.
  void on_termination(std::function<void()> task);

  ports::Instant now() const override;
  Date date() const override;
  void set_alarm(ports::Instant at, std::function<void()> ring) override;

  boost::asio::io_context& context();

 private:
  void do_some_deferred(ports::Instant waiting_since);

  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace crownhead::net
