crownhead_suite(push SOURCES encryption_test.cpp origins_test.cpp USES crownhead::push)
target_include_directories(push-tests PRIVATE ${PROJECT_SOURCE_DIR}/server/push/src)
