crownhead_suite(workers
  SOURCES computer_player_test.cpp fair_queue_test.cpp resources_test.cpp scheduler_test.cpp
  USES crownhead::workers)
