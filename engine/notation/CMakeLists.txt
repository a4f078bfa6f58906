crownhead_layer(notation
  SOURCES
    src/fen.cpp
    src/pdn/boundaries.cpp
    src/pdn/enclosed.cpp
    src/pdn/encoding.cpp
    src/pdn/lexer.cpp
    src/pdn/main_line.cpp
    src/pdn/parser.cpp
    src/pdn/reader.cpp
    src/pdn/writer.cpp
    src/squares.cpp
    src/text.cpp
  USES crownhead::rules)
target_include_directories(crownhead_notation PRIVATE src)
