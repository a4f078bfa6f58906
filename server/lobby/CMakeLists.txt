find_package(Boost 1.81 CONFIG REQUIRED)
find_package(fmt 9 REQUIRED)
find_library(SODIUM_LIBRARY sodium REQUIRED)
find_path(SODIUM_INCLUDE_DIR sodium.h REQUIRED)

crownhead_layer(lobby
  SOURCES
    src/audience/game_audience.cpp
    src/base/connection.cpp
    src/base/connections.cpp
    src/base/offload.cpp
    src/base/secrets.cpp
    src/cluster/gossip.cpp
    src/cluster/node.cpp
    src/cluster/notices.cpp
    src/coach/analyses.cpp
    src/coach/coach.cpp
    src/coach/reviews.cpp
    src/coach/trace.cpp
    src/core/core.cpp
    src/games/games.cpp
    src/limits/quota.cpp
    src/lobby.cpp
    src/lookups/lookups.cpp
    src/lookups/pdn_tags.cpp
    src/notifications/notifier.cpp
    src/notifications/occasions.cpp
    src/notifications/subscribers.cpp
    src/pairing/conduct.cpp
    src/pairing/local_tickets.cpp
    src/pairing/openings.cpp
    src/pairing/pairs.cpp
    src/pairing/queue.cpp
    src/pairing/waiting_list.cpp
    src/players/players.cpp
    src/rooms/computer_seats.cpp
    src/rooms/deadlines.cpp
    src/rooms/journal.cpp
    src/rooms/lifetime.cpp
    src/rooms/names.cpp
    src/rooms/publisher.cpp
    src/rooms/rooms.cpp
    src/rooms/subscriptions.cpp
    src/rooms/sweep.cpp
    src/time/service_time.cpp
    src/tournaments/changes.cpp
    src/tournaments/director.cpp
    src/tournaments/downloads.cpp
    src/tournaments/loading.cpp
    src/tournaments/scoreboard.cpp
    src/tournaments/sheet.cpp
    src/tournaments/tournaments.cpp
  USES crownhead::ports
  HIDES crownhead::tournament Boost::headers fmt::fmt ${SODIUM_LIBRARY})
target_include_directories(crownhead_lobby SYSTEM PRIVATE ${SODIUM_INCLUDE_DIR})
target_include_directories(crownhead_lobby PRIVATE src)
