find_package(CLI11 2.1 REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(spdlog 1.10 REQUIRED)
# Its CMake package would also ask for a web server and libcurl, which the core does not use.
find_library(PROMETHEUS_CORE prometheus-cpp-core REQUIRED)
find_path(PROMETHEUS_HEADERS prometheus/registry.h REQUIRED)

add_executable(crownhead
  src/command_line.cpp src/daily_backups.cpp src/host_text.cpp src/log.cpp src/main.cpp
  src/metrics.cpp src/reporter.cpp src/serve.cpp src/settings.cpp src/storage.cpp)
target_compile_definitions(crownhead PRIVATE CROWNHEAD_VERSION="${PROJECT_VERSION}")
target_include_directories(crownhead SYSTEM PRIVATE ${PROMETHEUS_HEADERS})
target_link_libraries(crownhead PRIVATE
  crownhead::bus crownhead::embedded_site crownhead::net crownhead::push
  crownhead::workers crownhead::store
  CLI11::CLI11 fmt::fmt spdlog::spdlog ${PROMETHEUS_CORE})

# A commit's moves are freed together, which glibc's allocator is slow at. A sanitizer has its own.
if(NOT CMAKE_CXX_FLAGS_RELEASE MATCHES "-fsanitize")
  find_library(MIMALLOC mimalloc REQUIRED)
  target_sources(crownhead PRIVATE src/allocation.cpp)
  target_link_libraries(crownhead PRIVATE ${MIMALLOC})
endif()
