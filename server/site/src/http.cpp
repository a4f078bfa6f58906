#include "site/http.hpp"

#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>

namespace crownhead::site {

Response Response::of(std::string_view type, std::string body) {
  return {.headers = {{"Content-Type", std::string{type}},
                      {"Cache-Control", "no-store"},
                      {"Content-Security-Policy", "default-src 'none'"},
                      {"X-Content-Type-Options", "nosniff"},
                      // A game's address lets anyone watch it, or take its free seat.
                      {"Referrer-Policy", "same-origin"}},
          .body = std::move(body)};
}

Response Response::line(unsigned status, std::string_view text) {
  Response response = of("text/plain; charset=utf-8", std::string{text} + '\n');
  response.status = status;
  return response;
}

void Response::set(std::string_view name, std::string value) {
  std::erase_if(headers, [&](const auto& header) { return header.first == name; });
  headers.emplace_back(name, std::move(value));
}

std::vector<std::string> items_of(std::string_view list, char separator) {
  std::vector<std::string> items;
  boost::split(items, list, [separator](char letter) { return letter == separator; });
  for (std::string& item : items) boost::trim(item);
  std::erase(items, "");
  return items;
}

}  // namespace crownhead::site
