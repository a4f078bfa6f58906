crownhead_layer(rules
  SOURCES
    src/game.cpp
    src/position.cpp
    src/routes.cpp
    src/variant.cpp)
