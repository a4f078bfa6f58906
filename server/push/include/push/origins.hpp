#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace crownhead::push {

/// An endpoint that may be posted to.
struct Endpoint {
  std::string service;  ///< The entry of the list that allows it.
  std::string origin;
  /// Put together again from its checked parts, so that no other parser can find another host.
  std::string url;
};

/// The origins that notifications may be sent to. In an entry, `*.` stands for any subdomain.
class Origins {
 public:
  /// The push services of Google, Mozilla, Apple and Microsoft.
  static Origins of_browsers();

  /// False if `entry` is not an `http` or `https` origin.
  bool add(std::string_view entry);

  /// Reads any text at all.
  std::optional<Endpoint> admit(std::string_view endpoint) const;

  const std::vector<std::string>& entries() const { return entries_; }

 private:
  std::vector<std::string> entries_;
};

}  // namespace crownhead::push
