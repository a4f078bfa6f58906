find_package(Threads REQUIRED)

crownhead_layer(tools
  SOURCES
    src/hub/message.cpp
    src/hub/notation.cpp
    src/hub/search_limits.cpp
    src/hub/session.cpp
    src/match/adjudicator.cpp
    src/match/match.cpp
    src/match/openings.cpp
    src/match/outside_player.cpp
    src/match/own_player.cpp
    src/match/process.cpp
    src/match/referee.cpp
    src/match/report.cpp
    src/match/scoreboard.cpp
    src/puzzles/mine.cpp
    src/puzzles/openings.cpp
    src/puzzles/puzzle.cpp
    src/searcher.cpp
    src/training/regression.cpp
    src/training/training.cpp
  USES crownhead::engine
  HIDES Threads::Threads)
target_include_directories(crownhead_tools PRIVATE src)
target_compile_options(crownhead_tools PRIVATE -fopenmp-simd)
target_compile_definitions(crownhead_tools PRIVATE CROWNHEAD_VERSION="${PROJECT_VERSION}")
