#include "site/languages.hpp"

#include <fmt/core.h>

#include <boost/algorithm/string/predicate.hpp>
#include <chrono>

namespace crownhead::site {
namespace {

constexpr std::string_view in_query = "language=";
constexpr std::string_view in_cookie = "crownhead-language=";

/// The longest that browsers allow.
constexpr std::chrono::seconds choice_lasts = std::chrono::days{400};

std::string_view without_region(std::string_view tag) {
  return tag.substr(0, tag.find('-'));
}

}  // namespace

Languages::Languages(std::string_view tags) : tags_(items_of(tags)) {}

std::optional<std::string_view> Languages::named_by(const Request& request) const {
  return among(request.query, '&', in_query);
}

std::string_view Languages::chosen_by(const Request& request) const {
  if (const auto named = named_by(request)) return *named;
  if (const auto kept = among(request.cookies, ';', in_cookie)) return *kept;
  for (const std::string& wanted : by_preference(request.accept_language)) {
    if (const auto nearest = nearest_to(wanted)) return *nearest;
  }
  return tags_.empty() ? std::string_view{} : tags_.front();
}

std::optional<std::string_view> Languages::of_preview(const Request& request) const {
  return among(request.query, '&', "preview=");
}

std::string Languages::cookie_for(std::string_view tag) {
  // Lax, so that a link from a chat app opens in the chosen language. For the whole host, since a
  // site with a sub-path can also be reached without it.
  return fmt::format("{}{}; Max-Age={}; Path=/; HttpOnly; SameSite=Lax", in_cookie, tag,
                     choice_lasts.count());
}

std::optional<std::string_view> Languages::nearest_to(std::string_view tag) const {
  std::optional<std::string_view> nearest;
  for (const std::string& own : tags_) {
    if (boost::iequals(own, tag)) return own;
    if (!nearest && boost::iequals(without_region(own), without_region(tag))) nearest = own;
  }
  return nearest;
}

std::optional<std::string_view> Languages::among(std::string_view list, char separator,
                                                 std::string_view prefix) const {
  // Found without splitting the list, whose length is the client's to choose.
  std::size_t at = list.find(prefix);
  while (at != std::string_view::npos && at > 0 && list[at - 1] != separator &&
         list[at - 1] != ' ') {
    at = list.find(prefix, at + 1);
  }
  if (at == std::string_view::npos) return std::nullopt;
  const std::string_view rest = list.substr(at + prefix.size());
  return nearest_to(rest.substr(0, rest.find(separator)));
}

}  // namespace crownhead::site
