crownhead_layer(rules
  SOURCES
    src/game.cpp
    src/perft.cpp
    src/position.cpp
    src/routes.cpp
    src/variant.cpp)
target_include_directories(crownhead_rules PRIVATE src)
