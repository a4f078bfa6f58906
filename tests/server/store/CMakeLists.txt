find_package(Boost 1.81 CONFIG REQUIRED)

# What every store promises. A suite that links it defines make_subject() (see subject.hpp).
add_library(store_contract OBJECT game_contract.cpp notification_contract.cpp player_contract.cpp
            tournament_contract.cpp)
target_compile_options(store_contract PRIVATE -O0)
target_include_directories(store_contract PUBLIC .)
target_link_libraries(store_contract PUBLIC test_main crownhead::ports)

crownhead_suite(store
  SOURCES backup_rotation_test.cpp backup_test.cpp format_test.cpp lone_contract.cpp
          recent_moves_test.cpp sqlite_store_test.cpp
  USES store_contract crownhead::store Boost::headers)
target_include_directories(store-tests PRIVATE ${PROJECT_SOURCE_DIR}/server/store/src)

crownhead_suite(fake-store
  SOURCES fake_subject.cpp lone_contract.cpp shared_contract.cpp
  USES store_contract crownhead::fakes)

# It needs a database, so tests/cluster runs it, and not CTest.
add_executable(postgres-store-tests postgres_store_test.cpp shared_contract.cpp)
target_compile_options(postgres-store-tests PRIVATE -O0)
target_link_libraries(postgres-store-tests PRIVATE test_main store_contract crownhead::store)
target_include_directories(postgres-store-tests PRIVATE ${PROJECT_SOURCE_DIR}/server/store/src)

add_executable(store-benchmark benchmark.cpp)
target_link_libraries(store-benchmark PRIVATE crownhead::store)
