#include "http_text.hpp"

#include <algorithm>
#include <boost/beast/http/write.hpp>
#include <sstream>
#include <utility>

namespace crownhead::net {
namespace {

namespace http = boost::beast::http;

constexpr std::size_t most_list_bytes = 1024;

/// What the proxy nearest the visitor put in a header.
std::string first_item(const RequestHead& request, std::string_view name) {
  const auto items = site::items_of(header(request, name));
  return items.empty() ? "" : items.front();
}

}  // namespace

std::string header(const RequestHead& request, std::string_view name) {
  std::string list;
  const auto [first, last] = request.equal_range(name);
  for (auto line = first; line != last; ++line) {
    list.append(list.empty() ? "" : ",").append(line->value());
  }
  return list.substr(list.size() - std::min(list.size(), most_list_bytes));
}

site::Request digest(const RequestHead& request, bool from_trusted_proxy) {
  // Not parsed as a URL: browsers send brackets and bare percent signs, which the RFC forbids.
  const std::string_view target = request.target();
  site::Request asked{.path = std::string{target.substr(0, target.find('?'))},
                      .host = header(request, "Host"),
                      .accept_encoding = header(request, "Accept-Encoding"),
                      .if_none_match = header(request, "If-None-Match"),
                      .origin = header(request, "Origin"),
                      .cookies = std::string{request[http::field::cookie]},
                      .accept_language = header(request, "Accept-Language"),
                      .wants_page = header(request, "Accept").starts_with("text/html")};
  if (asked.path.size() < target.size()) asked.query = target.substr(asked.path.size() + 1);
  if (from_trusted_proxy) {
    asked.secure = first_item(request, "X-Forwarded-Proto") == "https";
    if (auto host = first_item(request, "X-Forwarded-Host"); !host.empty()) asked.host = host;
  }
  return asked;
}

std::string head_of(const site::Response& response, bool keep_alive) {
  http::response_header<> head;
  head.result(response.status);
  for (const auto& [name, value] : response.headers) head.set(name, value);
  if (head.result() != http::status::not_modified && head.result() != http::status::no_content) {
    head.set(http::field::content_length, std::to_string(response.body.size()));
  }
  head.set(http::field::connection, keep_alive ? "keep-alive" : "close");
  std::ostringstream text;
  text << head;
  return std::move(text).str();
}

}  // namespace crownhead::net
