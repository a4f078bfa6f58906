find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(ZLIB REQUIRED)

crownhead_layer(site
  SOURCES src/escape.cpp src/files.cpp src/gzip.cpp src/host.cpp src/http.cpp src/languages.cpp
          src/site.cpp src/url.cpp
  HIDES Boost::url fmt::fmt nlohmann_json::nlohmann_json ZLIB::ZLIB)

# The web client, built and turned into a source file. Only the program links it.
find_program(NPM npm REQUIRED)
set(client ${PROJECT_SOURCE_DIR}/web-client)
set(packages ${client}/node_modules/.package-lock.json)
set(built ${CMAKE_CURRENT_BINARY_DIR}/built)
file(GLOB_RECURSE client_sources CONFIGURE_DEPENDS
     ${client}/build/* ${client}/languages/* ${client}/public/* ${client}/src/*)
set(CROWNHEAD_LANGUAGES "" CACHE STRING "The page's languages, such as en,nl. Empty for all")
# Rewritten when a source or a language is added or dropped, which no source's date would show.
file(CONFIGURE OUTPUT client-sources.txt CONTENT "${client_sources} ${CROWNHEAD_LANGUAGES}")

add_custom_command(
  OUTPUT ${packages}
  COMMAND ${NPM} ci --no-audit --no-fund --loglevel=error
  DEPENDS ${client}/package-lock.json
  WORKING_DIRECTORY ${client}
  COMMENT "Installing the web client's packages"
  VERBATIM)

add_custom_command(
  OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${built}
  COMMAND ${CMAKE_COMMAND} -E env CROWNHEAD_LANGUAGES=${CROWNHEAD_LANGUAGES}
          ${NPM} run --silent build -- ${built}
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${built} -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp
          -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS ${packages} ${client_sources} ${client}/tsconfig.json embed.cmake
          ${CMAKE_CURRENT_BINARY_DIR}/client-sources.txt
  WORKING_DIRECTORY ${client}
  COMMENT "Building the web client"
  VERBATIM)

crownhead_layer(embedded_site SOURCES ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
target_compile_options(crownhead_embedded_site PRIVATE -Wno-overlength-strings)
