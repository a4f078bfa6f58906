#pragma once

#include "subject.hpp"

namespace crownhead::test {

/// Rows as release 0.1 writes them, to either database.
inline constexpr const char* undated_tokens =
    "INSERT INTO links (token, place, player) VALUES ('laptop', 0, 'phone'), ('laptop', 1, "
    "'laptop');"
    "INSERT INTO forgotten (token) VALUES ('kiosk')";

inline void check_undated_tokens(Caller& store) {
  store.expire({.now = on(100)});
  store.expire({.now = on(130)});
  CHECK(store.identify("laptop") == Identity{"laptop", {"phone", "laptop"}});
  store.expire({.now = on(131)});
  CHECK(store.identify("laptop") == Identity::of("laptop"));
  store.expire({.now = on(999)});
  CHECK(store.identify("kiosk").players.empty());
}

}  // namespace crownhead::test
