#pragma once

#include <string>
#include <string_view>

namespace crownhead::site {

/// For an element's text, or an attribute in either kind of quotes.
std::string escape_for_html(std::string_view text);

/// For the inside of a string in JSON, or of any kind of string in JavaScript.
std::string escape_for_script(std::string_view text);

}  // namespace crownhead::site
