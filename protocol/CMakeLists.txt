find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)

crownhead_layer(protocol
  SOURCES
    src/answers.cpp
    src/coaching.cpp
    src/collection.cpp
    src/json_writer.cpp
    src/notification.cpp
    src/plain_move.cpp
    src/request.cpp
    src/state.cpp
    src/variants.cpp
    src/view.cpp
    src/view_writer.cpp
    src/vocabulary.cpp
  USES crownhead::engine
  HIDES fmt::fmt nlohmann_json::nlohmann_json)
