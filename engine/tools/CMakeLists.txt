find_package(Boost 1.81 CONFIG REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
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
    src/perft/perft.cpp
    src/puzzles/collection.cpp
    src/puzzles/confirm.cpp
    src/puzzles/draft.cpp
    src/puzzles/mine.cpp
    src/puzzles/openings.cpp
    src/searcher.cpp
    src/training/backpropagation.cpp
    src/training/regression.cpp
    src/training/training.cpp
  USES crownhead::engine
  HIDES Boost::headers nlohmann_json::nlohmann_json Threads::Threads)
target_include_directories(crownhead_tools PRIVATE src)
target_compile_options(crownhead_tools PRIVATE -fopenmp-simd)
set_source_files_properties(src/training/backpropagation.cpp PROPERTIES
  COMPILE_OPTIONS "-O3;-fno-math-errno;-fno-trapping-math")
target_compile_definitions(crownhead_tools PRIVATE CROWNHEAD_VERSION="${PROJECT_VERSION}")

# Boost.Process is headers alone until 1.86.
if(Boost_VERSION VERSION_LESS 1.86)
  target_compile_definitions(crownhead_tools PRIVATE BOOST_PROCESS_USE_STD_FS)
else()
  find_package(Boost CONFIG REQUIRED COMPONENTS process)
  target_link_libraries(crownhead_tools PRIVATE Boost::process)
endif()
