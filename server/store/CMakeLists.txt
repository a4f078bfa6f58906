find_package(Boost 1.81 CONFIG REQUIRED)
find_package(PostgreSQL 14 REQUIRED)
find_package(SQLite3 3.37 REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt 9 REQUIRED)

crownhead_layer(store
  SOURCES src/copy.cpp src/deletion.cpp src/sql_store.cpp
          src/postgres/appends.cpp src/postgres/binary.cpp src/postgres/bulk_insert.cpp
          src/postgres/connection.cpp src/postgres/event_log.cpp src/postgres/postgres_store.cpp
          src/postgres/schema.cpp src/postgres/service.cpp src/postgres/tickets.cpp
          src/sqlite/backup.cpp src/sqlite/connection.cpp src/sqlite/directory.cpp
          src/sqlite/event_log.cpp src/sqlite/format.cpp src/sqlite/recent_moves.cpp
          src/sqlite/recovery.cpp
          src/sqlite/sqlite_store.cpp src/sqlite/backup_rotation.cpp src/sqlite/writer.cpp
          src/tables/games.cpp src/tables/migrations.cpp src/tables/names.cpp
          src/tables/outbox.cpp src/tables/players.cpp src/tables/schema.cpp
          src/tables/subscriptions.cpp src/tables/tournaments.cpp src/tables/waiting_wishes.cpp
  USES crownhead::ports
  HIDES Boost::headers PostgreSQL::PostgreSQL SQLite::SQLite3 Threads::Threads fmt::fmt)
target_include_directories(crownhead_store PRIVATE src)
