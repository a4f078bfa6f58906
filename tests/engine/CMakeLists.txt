find_package(nlohmann_json 3.10 REQUIRED)
find_package(rapidcheck REQUIRED)

# Apart from the suite so that it is optimised: the properties spend their time here.
add_library(engine_oracle STATIC plain_rules.cpp samples.cpp)
target_include_directories(engine_oracle PUBLIC .)
target_link_libraries(engine_oracle PUBLIC crownhead::engine)

crownhead_suite(engine
  SOURCES
    analysis_test.cpp
    ballot_test.cpp
    command_test.cpp
    computer_test.cpp
    draws_test.cpp
    ending_tables_test.cpp
    evaluation_cache_test.cpp
    expert_test.cpp
    explosive_test.cpp
    fen_test.cpp
    game_test.cpp
    games.cpp
    hint_test.cpp
    known_answers_test.cpp
    ladder_test.cpp
    network_test.cpp
    pdn_annotations_test.cpp
    pdn_charset_test.cpp
    pdn_faults_test.cpp
    pdn_reader_test.cpp
    pdn_writer_test.cpp
    priorities_test.cpp
    properties_test.cpp
    puzzles_test.cpp
    review_test.cpp
    rules_test.cpp
    training_test.cpp
  USES crownhead::tools engine_oracle nlohmann_json::nlohmann_json rapidcheck)
target_include_directories(engine-tests PRIVATE ../server/support ${PROJECT_SOURCE_DIR}/engine/tools/src)
target_compile_options(engine-tests PRIVATE -fopenmp-simd)
add_dependencies(engine-tests crownhead-engine)
target_compile_definitions(engine-tests PRIVATE
  ENGINE_COMMAND="$<TARGET_FILE:crownhead-engine>"
  ENGINE_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data"
  WEIGHTS="${PROJECT_SOURCE_DIR}/engine/weights"
  PUZZLE_DATA="${PROJECT_SOURCE_DIR}/web-client/src/features/puzzles/data")

add_executable(engine-benchmark benchmark.cpp)
target_link_libraries(engine-benchmark PRIVATE crownhead::tools engine_oracle)

add_executable(coach-benchmark coach-benchmark/judge.cpp coach-benchmark/main.cpp)
target_link_libraries(coach-benchmark PRIVATE crownhead::engine)

add_subdirectory(tools)
