#pragma once

#include <functional>
#include <list>
#include <memory>

#include "ports/clock.hpp"

namespace boost::asio {
class io_context;
}

namespace crownhead::net {

/// The one thread on which the sockets and the lobby run, and the lobby's clock.
class Loop final : public ports::Clock {
 public:
  /// One sender's use of the loop.
  struct Share {
    /// When the time that its tasks took will have been only a quarter of the loop's.
    ports::Instant even_at;
    std::list<std::function<void()>> waiting;
  };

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

  /// Runs `task` at once, unless its sender has lately had more than their share. Then their tasks
  /// run in order, one in each pass of the loop, so that a flood holds up nobody else's.
  void run_within(const std::shared_ptr<Share>& share, std::function<void()> task);

  void after(Duration delay, std::function<void()> task);

  /// Runs `task` at the first SIGTERM or SIGINT. Later ones are ignored.
  void on_termination(std::function<void()> task);

  ports::Instant now() const override;
  Date date() const override;
  void set_alarm(ports::Instant at, std::function<void()> ring) override;

  boost::asio::io_context& context();

 private:
  void do_some_deferred(ports::Instant waiting_since);
  void run_charged(Share& share, const std::function<void()>& task) const;
  void post_next_of(const std::shared_ptr<Share>& share);

  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace crownhead::net
