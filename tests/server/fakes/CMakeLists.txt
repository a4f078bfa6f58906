find_package(Boost 1.81 CONFIG REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)

crownhead_layer(fakes
  SOURCES src/bus.cpp src/client.cpp src/disk.cpp src/node.cpp src/shared_disk.cpp src/store.cpp
  USES crownhead::lobby crownhead::store nlohmann_json::nlohmann_json
  HIDES Boost::headers)
target_include_directories(crownhead_fakes PRIVATE ${PROJECT_SOURCE_DIR}/server/store/src)
