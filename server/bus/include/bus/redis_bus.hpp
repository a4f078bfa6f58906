#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "ports/bus.hpp"

namespace crownhead::bus {

/// How the bus's own thread reaches the outside.
struct Hooks {
  /// Runs a task on the lobby's thread, after those posted before it.
  std::function<void(std::function<void()>)> post;
  std::function<void(std::string_view cause)> lost;
  std::function<void()> regained;
};

/// Notices over Redis's channels. It stores nothing there. One thread does all the waiting, and
/// connects again by itself.
class RedisBus final : public ports::Bus {
 public:
  /// The exception says in one line why `url` cannot be used, and never quotes a password.
  RedisBus(const std::string& url, Hooks hooks);

  /// Sends what it can of the notices already given.
  ~RedisBus() override;

  void attach(Listener& listener) override;
  void subscribe(const std::string& topic) override;
  void unsubscribe(const std::string& topic) override;
  void publish(const std::string& topic, std::string notice) override;
  bool connected() const override;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace crownhead::bus
