#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "site/http.hpp"

namespace crownhead::site {

/// The languages that a site has, and which of them a visitor gets.
class Languages {
 public:
  /// `tags` has commas between them. The first is for a visitor who asks for none of them.
  explicit Languages(std::string_view tags);

  /// The one that the address names as `?language=TAG`, if any.
  std::optional<std::string_view> named_by(const Request& request) const;

  /// That one, or else the cookie's, or else the nearest to what the browser accepts.
  std::string_view chosen_by(const Request& request) const;

  /// The one that a shared link names as `?preview=TAG`, if any: its sender's.
  std::optional<std::string_view> of_preview(const Request& request) const;

  /// The Set-Cookie header that keeps `tag`.
  static std::string cookie_for(std::string_view tag);

 private:
  /// `tag` itself, or else another region's form of its language.
  std::optional<std::string_view> nearest_to(std::string_view tag) const;
  std::optional<std::string_view> among(std::string_view list, char separator,
                                        std::string_view prefix) const;

  std::vector<std::string> tags_;
};

}  // namespace crownhead::site
