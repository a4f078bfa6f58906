find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
find_package(fmt 9 REQUIRED)
find_package(Threads REQUIRED)

crownhead_layer(net
  SOURCES src/address.cpp src/endpoints.cpp src/http_session.cpp src/http_text.cpp src/import.cpp
          src/limiter.cpp src/listener.cpp src/loop.cpp src/probe.cpp src/refusals.cpp
          src/server.cpp src/sessions.cpp src/token_cookie.cpp src/trust.cpp
          src/websocket_session.cpp
  USES crownhead::lobby crownhead::site Boost::headers
  HIDES Boost::url fmt::fmt Threads::Threads)
