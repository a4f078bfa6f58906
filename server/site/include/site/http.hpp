#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace crownhead::site {

/// What matters here of a request. A header that was not sent is empty.
struct Request {
  std::string path;  ///< Without the query.
  std::string host;
  bool secure = false;
  std::string accept_encoding;
  std::string if_none_match;
  std::string query;
  std::string origin;
  std::string cookies;
  std::string accept_language;
  bool wants_page = false;  ///< A browser will show the answer to a person.

  bool accepts(std::string_view encoding) const;
};

struct Response {
  unsigned status = 200;
  std::vector<std::pair<std::string_view, std::string>> headers;
  std::string body;

  /// A response that must not be kept, with the headers that every response has.
  static Response of(std::string_view type, std::string body);

  /// One line of plain text.
  static Response line(unsigned status, std::string_view text);

  /// In place of any header of that name, which must be a literal.
  void set(std::string_view name, std::string value);
};

/// The trimmed items of a list such as a header's, leaving out the empty ones.
std::vector<std::string> items_of(std::string_view list, char separator = ',');

/// The names in a list such as Accept-Language's, the most wanted first, less those with `q=0`.
std::vector<std::string> by_preference(std::string_view list);

}  // namespace crownhead::site
