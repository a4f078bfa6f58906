find_package(CLI11 2.1 REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)

add_executable(load-benchmark
  archive.cpp board.cpp challenger.cpp crowd.cpp dialect.cpp loop.cpp main.cpp scenarios.cpp
  script.cpp server.cpp stored.cpp player_pair.cpp web_socket.cpp)
target_include_directories(load-benchmark PRIVATE
  ${PROJECT_SOURCE_DIR}/server/lobby/src ${PROJECT_SOURCE_DIR}/server/store/src)
target_link_libraries(load-benchmark PRIVATE
  crownhead::lobby crownhead::store CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
