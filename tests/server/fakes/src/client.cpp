#include "fakes/client.hpp"

#include <stdexcept>
#include <utility>

namespace crownhead::fakes {

Client::Client(const std::shared_ptr<Node>& node, std::string address, Listener listener)
    : node_(node),
      listener_(std::move(listener)),
      id_(node->lobby.connect(*this, std::move(address))) {}

Client::~Client() {
  if (const auto node = node_.lock()) node->lobby.disconnect(id_);
}

void Client::write(std::string text, lobby::Frame frame) {
  outbox_.emplace_back(std::move(text), frame);
  deliver_next();
}

void Client::deliver_next() {
  const auto node = node_.lock();
  if (!node || busy_ || outbox_.empty()) return;
  busy_ = true;
  const auto [text, frame] = std::move(outbox_.front());
  outbox_.pop_front();
  node->lobby.receive(id_, text, frame);
}

void Client::send(ports::Text text) {
  listener_(Json::parse(*text));
}

void Client::ready() {
  if (!std::exchange(busy_, false)) throw std::logic_error("a request was finished twice");
  if (outbox_.empty()) return;
  Clock& clock = node_.lock()->clock;
  clock.post(clock.now(), [this, life = std::weak_ptr{life_}] {
    if (!life.expired()) deliver_next();
  });
}

}  // namespace crownhead::fakes
