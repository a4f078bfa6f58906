find_package(PostgreSQL 14 REQUIRED)
find_package(SQLite3 3.37 REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt 9 REQUIRED)

crownhead_layer(store
  SOURCES src/backup.cpp src/copy.cpp src/database.cpp src/folder.cpp src/format.cpp src/games.cpp
          src/players.cpp src/service.cpp src/sqlite_store.cpp src/writer.cpp
          src/postgres/appends.cpp src/postgres/connection.cpp src/postgres/games.cpp
          src/postgres/players.cpp src/postgres/postgres_store.cpp src/postgres/schema.cpp
          src/postgres/service.cpp src/postgres/tickets.cpp src/postgres/transcript.cpp
          src/postgres/value.cpp
  USES crownhead::ports
  HIDES PostgreSQL::PostgreSQL SQLite::SQLite3 Threads::Threads fmt::fmt)
