find_package(Threads REQUIRED)

crownhead_layer(workers
  SOURCES src/chores.cpp src/cpu_limit.cpp src/expert_lane.cpp src/pool.cpp src/table_shelf.cpp
  USES crownhead::ports
  HIDES Threads::Threads)
