#pragma once

#include <iomanip>
#include <sstream>
#include <string>

namespace crownhead::tools {

inline std::string decimal(double value, int places) {
  std::ostringstream text;
  text << std::fixed << std::setprecision(places) << value;
  return text.str();
}

}  // namespace crownhead::tools
