crownhead_suite(workers SOURCES chores_test.cpp cpu_limit_test.cpp expert_test.cpp pool_test.cpp USES crownhead::workers)
