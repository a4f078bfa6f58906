crownhead_suite(lobby
  SOURCES
    clocks_test.cpp
    cluster_test.cpp
    coach_test.cpp
    faults_test.cpp
    games_test.cpp
    leaving_test.cpp
    limits_test.cpp
    names_test.cpp
    players_test.cpp
    queue_test.cpp
    rivalry_test.cpp
    shared_queue_test.cpp
    site.cpp
    work_test.cpp
  USES crownhead::fakes)
