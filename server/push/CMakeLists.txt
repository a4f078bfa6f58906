find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
find_package(CURL 7.87 REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(Threads REQUIRED)
find_package(cpp-jwt 1.4 CONFIG REQUIRED)
find_package(fmt 9 REQUIRED)
find_library(SODIUM_LIBRARY sodium REQUIRED)
find_path(SODIUM_INCLUDE_DIR sodium.h REQUIRED)

crownhead_layer(push
  SOURCES src/base64url.cpp src/encryption.cpp src/http_client.cpp src/key.cpp src/origins.cpp
          src/vapid.cpp src/web_pusher.cpp
  USES crownhead::ports
  HIDES Boost::url CURL::libcurl OpenSSL::Crypto Threads::Threads cpp-jwt::cpp-jwt fmt::fmt
        ${SODIUM_LIBRARY})
target_include_directories(crownhead_push SYSTEM PRIVATE ${SODIUM_INCLUDE_DIR})
