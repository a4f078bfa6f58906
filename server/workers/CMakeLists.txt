find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS context)
find_package(Threads REQUIRED)

crownhead_layer(workers
  SOURCES src/computer_player.cpp src/execution.cpp src/fair_queue.cpp src/fiber.cpp
          src/resources.cpp src/scheduler.cpp
  USES crownhead::ports
  HIDES Boost::context Threads::Threads)
