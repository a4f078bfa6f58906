#include "token_cookie.hpp"

#include <fmt/core.h>

#include <chrono>

#include "net/trust.hpp"

namespace crownhead::net {
namespace {

using site::Response;

/// The longest that browsers allow.
constexpr std::chrono::seconds cookie_lasts = std::chrono::days{400};

bool looks_like_token(std::string_view text) {
  return !text.empty() && text.size() <= 64 &&
         text.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz") == std::string_view::npos;
}

/// Cookies know nothing of ports, so the name has the page's. Over HTTPS its prefix keeps the other
/// hosts of a domain from setting it.
std::string cookie_name(const site::Url& page) {
  const std::size_t colon = page.authority.rfind(':');
  const bool has_port = colon != std::string::npos && !page.authority.ends_with(']');
  return fmt::format("{}crownhead{}", page.secure ? "__Host-" : "",
                     has_port ? '-' + page.authority.substr(colon + 1) : "");
}

/// Empty if there is none, or if there are two: then one was planted, and nothing says which.
std::string token_in(std::string_view cookies, const site::Url& page) {
  const std::string prefix = cookie_name(page) + '=';
  auto found = site::items_of(cookies, ';');
  std::erase_if(found, [&](const std::string& cookie) { return !cookie.starts_with(prefix); });
  const std::string token = found.size() == 1 ? found.front().substr(prefix.size()) : "";
  return looks_like_token(token) ? token : "";
}

Response no_content() {
  Response response = Response::of("text/plain", "");
  response.status = 204;
  return response;
}

/// An empty token clears the cookie. With no Path a browser sends it only to this route's folder,
/// under whatever sub-path it sees that. The prefix demands the root.
Response setting(std::string_view token, const site::Url& page) {
  Response response = no_content();
  response.set(
      "Set-Cookie",
      fmt::format("{}={}; Max-Age={}; HttpOnly; SameSite=Strict{}", cookie_name(page), token,
                  token.empty() ? 0 : cookie_lasts.count(), page.secure ? "; Secure; Path=/" : ""));
  return response;
}

}  // namespace

PostAction token_route(const Settings& settings, const site::Request& request) {
  if (!allows_origin(settings, request.origin, request.host)) {
    return Response::line(403, "Only this site's own page may use its cookie.");
  }
  const site::Url page = *site::Url::read(request.origin);
  if (request.query == "forget") return setting("", page);

  return [page, kept = token_in(request.cookies, page)](const std::string& token,
                                                        const Respond& respond) {
    if (token.empty())
      return respond(kept.empty() ? no_content() : Response::of("text/plain", kept));
    respond(looks_like_token(token) ? setting(token, page)
                                    : Response::line(400, "That is not a token."));
  };
}

}  // namespace crownhead::net
