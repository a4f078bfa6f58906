crownhead_suite(tools
  SOURCES hub_test.cpp hub_text_test.cpp match_test.cpp rating_test.cpp ../games.cpp
  USES crownhead::tools)
add_dependencies(tools-tests crownhead-engine)
target_include_directories(tools-tests PRIVATE .. ${PROJECT_SOURCE_DIR}/engine/tools/src)
target_compile_definitions(tools-tests PRIVATE
  ENGINE_COMMAND="$<TARGET_FILE:crownhead-engine>"
  FAULTY_ENGINE="${CMAKE_CURRENT_SOURCE_DIR}/faulty-engine")
