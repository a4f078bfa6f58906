#pragma once

#include <memory>
#include <string>
#include <utility>

#include "protocol/vocabulary.hpp"

namespace crownhead::ports {

/// A message, written once however many receive it.
using Text = std::shared_ptr<const std::string>;

/// The far end of a connection. No call here may call back into the lobby before it returns.
class Receiver {
 public:
  virtual ~Receiver() = default;

  virtual void send(Text text) = 0;

  /// As send, but other connections' messages may overtake it.
  virtual void send_unhurried(Text text) { send(std::move(text)); }

  /// The last message has been dealt with, so the next may be passed in. Called once for each
  /// Lobby::receive, perhaps from inside it.
  virtual void ready() = 0;

  /// The sender keeps flooding: close the connection.
  virtual void dismiss() = 0;

  /// As last measured; zero if it has not been.
  virtual Duration round_trip() const = 0;
};

}  // namespace crownhead::ports
