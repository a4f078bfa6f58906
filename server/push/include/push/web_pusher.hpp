#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "ports/pusher.hpp"
#include "push/origins.hpp"

namespace crownhead::push {

struct Settings {
  Origins origins;
  /// The site's private key: 32 random bytes in hexadecimal.
  std::string secret;
  /// The site's `https` origin, which push services take as the sender's contact.
  std::optional<std::string> site;
};

/// How the pusher's thread reaches the outside.
struct Hooks {
  /// Runs a task on the lobby's thread.
  std::function<void(std::function<void()>)> post;
  /// Neither text holds anything of a subscription.
  std::function<void(std::string_view service, std::string_view cause)> failed;
};

/// Sends Web Push messages by RFC 8030. One thread of its own encrypts, signs and posts them.
class WebPusher final : public ports::Pusher {
 public:
  /// Throws one line if the secret is no key.
  WebPusher(Settings settings, Hooks hooks);
  ~WebPusher() override;

  std::string public_key() const override;
  std::vector<std::string> services() const override;
  std::variant<std::string, Refusal> service_of(const PushSubscription& to) const override;
  void send(ports::Push push, ports::Done<ports::PushResult> done) override;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace crownhead::push
