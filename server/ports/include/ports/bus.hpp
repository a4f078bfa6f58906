#pragma once

#include <string>

namespace crownhead::ports {

/// Carries notices among the lobbies that share a store. A notice may be lost, late or repeated:
/// the store alone holds the truth.
class Bus {
 public:
  /// It is called on the lobby's thread, and never from inside a call to the bus.
  class Listener {
   public:
    virtual ~Listener() = default;

    /// Notices on `topic` arrive from now on. This is said again after each break.
    virtual void subscribed(const std::string& topic) = 0;

    /// A lobby hears its own notices too.
    virtual void heard(const std::string& topic, const std::string& notice) = 0;
  };

  virtual ~Bus() = default;

  /// Comes before any subscription.
  virtual void attach(Listener& listener) = 0;

  virtual void subscribe(const std::string& topic) = 0;
  virtual void unsubscribe(const std::string& topic) = 0;
  virtual void publish(const std::string& topic, std::string notice) = 0;

  /// False while notices are known not to get through.
  virtual bool connected() const = 0;
};

}  // namespace crownhead::ports
