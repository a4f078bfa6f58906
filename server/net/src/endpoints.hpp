#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "lobby/lobby.hpp"
#include "net/settings.hpp"
#include "site/site.hpp"

namespace crownhead::net {

using Visitor = lobby::Lobby::Visitor;
using Respond = std::function<void(site::Response)>;

/// Responds once, now or later, to a request whose body has come.
using TakeBody = std::function<void(std::string body, Respond)>;

/// A POST is either answered unread, or has its body taken.
using PostAction = std::variant<site::Response, TakeBody>;

/// What one port serves.
struct Endpoints {
  std::function<bool(std::string_view path)> is_websocket;
  std::function<bool(std::string_view path)> is_rate_limited;
  /// Responds once, now or later.
  std::function<void(const site::Request&, const Visitor&, Respond)> answer;
  /// Nothing for a path that takes no POST.
  std::function<std::optional<PostAction>(const site::Request&, const Visitor&)> post;
  /// Gives a refusal the form that suits whoever asked.
  std::function<site::Response(site::Response, const site::Request&)> present;
  /// The port is the operator's own, and must answer however full the server is.
  bool is_private = false;
};

site::Response response_to(const Refusal& refusal);

Endpoints public_endpoints(const Settings& settings, const site::Site& site, lobby::Lobby& lobby);
Endpoints metrics_endpoints(std::function<std::string()> metrics);

}  // namespace crownhead::net
