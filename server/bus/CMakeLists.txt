find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
find_package(OpenSSL 3 REQUIRED)
find_package(Threads REQUIRED)
find_library(HIREDIS_LIBRARY hiredis REQUIRED)
find_path(HIREDIS_INCLUDE_DIR hiredis/hiredis.h REQUIRED)

crownhead_layer(bus
  SOURCES src/address.cpp src/link.cpp src/redis_bus.cpp src/stream.cpp
  USES crownhead::ports
  HIDES Boost::url ${HIREDIS_LIBRARY} OpenSSL::SSL Threads::Threads)
target_include_directories(crownhead_bus SYSTEM PRIVATE ${HIREDIS_INCLUDE_DIR})
