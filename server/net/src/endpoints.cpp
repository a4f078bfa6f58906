#include "endpoints.hpp"

#include <optional>

#include "import.hpp"
#include "protocol/variants.hpp"
#include "refusals.hpp"
#include "site/gzip.hpp"
#include "token_cookie.hpp"

namespace crownhead::net {
namespace {

using site::Response;

/// A file that the lobby writes, at the path `folder`, an id, `ending`.
struct Download {
  std::string_view folder;
  std::string_view ending;
  std::string_view type;
  void (lobby::Lobby::*write)(const std::string&, const Visitor&, const lobby::Lobby::Fetched&);
};

constexpr Download downloads[]{
    {"/g/", ".pdn", "text/plain; charset=utf-8", &lobby::Lobby::export_pdn},
    {"/t/", ".pdn", "text/plain; charset=utf-8", &lobby::Lobby::export_games},
    {"/t/", ".csv", "text/csv; charset=utf-8", &lobby::Lobby::export_standings},
};

void send_download(lobby::Lobby& lobby, const Download& download, std::string_view path,
                   const Visitor& visitor, Respond respond) {
  const std::string name{path.substr(download.folder.size())};
  const auto written = [&download, name, respond = std::move(respond)](auto file) {
    if (const auto* refusal = std::get_if<Refusal>(&file)) return respond(response_to(*refusal));
    Response response = Response::of(download.type, std::get<0>(std::move(file)));
    // The id is of something that exists, so it is ours and safe in a header.
    response.set("Content-Disposition", "inline; filename=\"" + name + '"');
    respond(std::move(response));
  };
  (lobby.*download.write)(name.substr(0, name.size() - download.ending.size()), visitor, written);
}

Response health(const lobby::Lobby& lobby) {
  if (lobby.healthy()) return Response::line(200, "ok");
  return Response::line(503,
                        "Moves cannot be stored: the disk or the database is full or failing.");
}

Response upgrade_required() {
  Response response = Response::line(
      426, "This address is a WebSocket. A proxy in front of it must pass on the Upgrade header.");
  response.set("Upgrade", "websocket");
  return response;
}

/// They are part of every first visit, and so are compressed, once.
struct Variants {
  std::string json = protocol::write_variants();
  std::string gzipped = site::gzip(json);

  Response answer(const site::Request& request) const {
    const bool encoded = request.accepts("gzip");
    Response response = Response::of("application/json", encoded ? gzipped : json);
    if (encoded) response.set("Content-Encoding", "gzip");
    return response;
  }
};

}  // namespace

Response response_to(const Refusal& refusal) {
  switch (refusal.code) {
    case Code::no_such_game: return explained(404, refusal.why);
    case Code::rate_limited: return explained(429, refusal.why);
    case Code::unavailable: return explained(503, refusal.why);
    default: return explained(400, refusal.why);
  }
}

Endpoints public_endpoints(const Settings& settings, const site::Site& site, lobby::Lobby& lobby) {
  const auto is_websocket = [&site](std::string_view path) { return site.within(path) == "/ws"; };
  // A check of health costs no more than its refusal would, and a refusal would take the server out
  // of service.
  const auto is_rate_limited = [&site](std::string_view path) {
    return site.within(path) != "/healthz";
  };
  const auto answer = [&site, &lobby, is_websocket, variants = Variants{}](
                          const site::Request& request, const Visitor& visitor, Respond respond) {
    const std::string_view path = site.within(request.path);
    if (is_websocket(request.path)) return respond(upgrade_required());
    if (path == "/healthz") return respond(health(lobby));
    if (path == "/api/variants") return respond(variants.answer(request));
    for (const Download& download : downloads) {
      if (path.starts_with(download.folder) && path.ends_with(download.ending)) {
        return send_download(lobby, download, path, visitor,
                             [&site, request, respond = std::move(respond)](Response response) {
                               respond(site.presented(std::move(response), request));
                             });
      }
    }
    respond(site.answer(request));
  };
  const auto post = [&settings, &site, &lobby](
                        const site::Request& request,
                        const Visitor& visitor) -> std::optional<PostAction> {
    if (site.within(request.path) == "/api/token") return token_route(settings, request);
    if (site.within(request.path) == "/api/pdn/write") return compose_route(lobby, visitor);
    if (site.within(request.path) != "/api/pdn") return std::nullopt;
    return import_route(lobby, request.query, visitor);
  };
  const auto present = [&site](Response refusal, const site::Request& request) {
    return site.presented(std::move(refusal), request);
  };
  return {is_websocket, is_rate_limited, answer, post, present};
}

Endpoints metrics_endpoints(std::function<std::string()> metrics) {
  auto answer = [metrics = std::move(metrics)](const site::Request& request,
                                               const Visitor& /*visitor*/, const Respond& respond) {
    if (request.path != "/metrics") return respond(Response::line(404, "Try /metrics."));
    respond(Response::of("text/plain; version=0.0.4; charset=utf-8", metrics()));
  };
  return {.is_websocket = [](std::string_view) { return false; },
          .is_rate_limited = [](std::string_view) { return false; },
          .answer = std::move(answer),
          .present = [](Response refusal, const site::Request&) { return refusal; },
          .is_private = true};
}

}  // namespace crownhead::net
