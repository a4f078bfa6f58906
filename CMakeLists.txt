cmake_minimum_required(VERSION 3.25)
project(Crownhead VERSION 0.2.0 DESCRIPTION "A checkers server" LANGUAGES CXX)

option(CROWNHEAD_TESTS "Build the tests and benchmarks" OFF)
option(CROWNHEAD_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)

include(cmake/compiler.cmake)
include(cmake/layer.cmake)

add_subdirectory(engine)
add_subdirectory(protocol)
add_subdirectory(server)
add_subdirectory(packaging)

if(CROWNHEAD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(CROWNHEAD_TESTS OR CROWNHEAD_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
