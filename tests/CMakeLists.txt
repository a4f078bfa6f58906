find_package(doctest 2.4 REQUIRED)

add_library(test_main OBJECT main.cpp)
target_link_libraries(test_main PUBLIC doctest::doctest)
target_compile_definitions(test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

# A doctest program named NAME-tests. Its own sources are not optimised: they take far longer to
# compile than to run.
function(crownhead_suite name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_executable(${name}-tests ${arg_SOURCES})
  target_compile_options(${name}-tests PRIVATE -O0)
  target_link_libraries(${name}-tests PRIVATE test_main ${arg_USES})
  add_test(NAME ${name} COMMAND ${name}-tests)
endfunction()

add_subdirectory(server/fakes)
add_subdirectory(server/simulation)
add_subdirectory(protocol)
add_subdirectory(server/lobby)
add_subdirectory(server/room)
add_subdirectory(engine)
add_subdirectory(server/store)
add_subdirectory(server/bus)
add_subdirectory(server/workers)
add_subdirectory(server/site)
add_subdirectory(server/net)
add_subdirectory(cluster)
add_subdirectory(load)
