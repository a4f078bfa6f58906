crownhead_suite(net SOURCES limiter_test.cpp loop_test.cpp trust_test.cpp USES crownhead::net)
