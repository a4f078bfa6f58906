#pragma once

#include <functional>
#include <list>
#include <set>
#include <string>
#include <vector>

#include "fakes/timeline.hpp"
#include "ports/bus.hpp"

namespace crownhead::fakes {

class Bus;

/// What the nodes of a cluster are all connected to. It must outlive them.
struct Broker {
  /// After how long each copy of a notice reaches one node: with none it is lost.
  std::function<std::vector<Duration>()> next_notice = [] { return std::vector{Duration{0}}; };
  std::list<Bus*> buses;
};

/// One node's connection to a broker.
class Bus final : public ports::Bus {
 public:
  Bus(Broker& broker, Clock& clock) : broker_(broker), clock_(clock) {
    broker_.buses.push_back(this);
  }
  Bus(const Bus&) = delete;
  Bus& operator=(const Bus&) = delete;
  ~Bus() override { broker_.buses.remove(this); }

  void set_connected(bool connected);

  void attach(Listener& listener) override { listener_ = &listener; }
  void subscribe(const std::string& topic) override;
  void unsubscribe(const std::string& topic) override { topics.erase(topic); }
  void publish(const std::string& topic, std::string notice) override;
  bool connected() const override { return connected_; }

  std::set<std::string> topics;

 private:
  Broker& broker_;
  Clock& clock_;
  Listener* listener_ = nullptr;
  bool connected_ = true;
};

}  // namespace crownhead::fakes
