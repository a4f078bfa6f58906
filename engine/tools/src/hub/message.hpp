#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace crownhead::tools {

/// Something said in the Hub protocol that cannot be used.
class HubError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// One line of the Hub protocol: `command name=value name="two words" flag`.
struct Message {
  std::string command;
  std::vector<std::pair<std::string, std::string>> arguments;  ///< A flag's value is empty.

  /// Any line is some message. A quotation that is left open runs to its end.
  static Message read(std::string_view line);
  std::string write() const;

  std::optional<std::string> find(std::string_view name) const;

  /// Throws HubError if there is no such argument.
  std::string text(std::string_view name) const;

  /// Throws HubError if the argument is there and is no finite number.
  std::optional<double> number(std::string_view name) const;
};

/// The words of a list such as `moves` or `values`.
std::vector<std::string> words_of(const std::string& list);

}  // namespace crownhead::tools
