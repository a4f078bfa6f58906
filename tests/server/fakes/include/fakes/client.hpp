#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <nlohmann/json.hpp>
#include <string>

#include "fakes/node.hpp"

namespace crownhead::fakes {

using Json = nlohmann::json;

/// A connection to a node. Like the real one, it holds each message until the last is dealt with.
class Client final : public ports::Receiver {
 public:
  using Listener = std::function<void(Json)>;

  /// `listener` is given each message that arrives, and must not call the lobby.
  Client(const std::shared_ptr<Node>& node, std::string address, Listener listener);
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;
  ~Client() override;

  void write(std::string text, lobby::Frame frame = lobby::Frame::text);

  /// Whether every message written has been dealt with.
  bool idle() const { return !busy_ && outbox_.empty(); }

  /// Whether its node has crashed.
  bool cut_off() const { return node_.expired(); }

  Duration lag{};
  bool dismissed = false;

 private:
  void send(ports::Text text) override;
  void ready() override;
  void dismiss() override { dismissed = true; }
  Duration round_trip() const override { return lag; }

  void deliver_next();

  std::weak_ptr<Node> node_;
  Listener listener_;
  lobby::ConnectionId id_;
  std::deque<std::pair<std::string, lobby::Frame>> outbox_;
  bool busy_ = false;
  std::shared_ptr<bool> life_ = std::make_shared<bool>();
};

}  // namespace crownhead::fakes
