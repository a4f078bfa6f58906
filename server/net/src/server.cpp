#include "net/server.hpp"

#include <list>

#include "endpoints.hpp"
#include "listener.hpp"
#include "sessions.hpp"

namespace crownhead::net {

struct Server::Impl {
  Impl(Loop& loop, lobby::Lobby& lobby, const site::Site& pages, Settings settings,
       Observer& observer)
      : site(pages), sessions(loop, lobby, std::move(settings), observer) {}

  std::uint16_t listen(const std::string& host, std::uint16_t port, Endpoints endpoints) {
    return listeners.emplace_back(sessions, host, port, std::move(endpoints)).port();
  }

  const site::Site& site;
  Sessions sessions;
  std::list<Listener> listeners;
};

Server::Server(Loop& loop, lobby::Lobby& lobby, const site::Site& site, Settings settings,
               Observer& observer) {
  if (site.public_url()) settings.allowed_origins.push_back(*site.public_url());
  impl_ = std::make_unique<Impl>(loop, lobby, site, std::move(settings), observer);
}

Server::~Server() = default;

std::uint16_t Server::listen(const std::string& host, std::uint16_t port) {
  return impl_->listen(
      host, port, public_endpoints(impl_->sessions.settings, impl_->site, impl_->sessions.lobby));
}

std::uint16_t Server::listen_for_metrics(const std::string& host, std::uint16_t port,
                                         std::function<std::string()> metrics) {
  return impl_->listen(host, port, metrics_endpoints(std::move(metrics)));
}

void Server::stop_taking() {
  for (Listener& listener : impl_->listeners) listener.close();
  impl_->sessions.stop_taking();
}

void Server::close_all(std::function<void()> done) {
  impl_->sessions.close_all(std::move(done));
}

}  // namespace crownhead::net
