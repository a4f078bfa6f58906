crownhead_layer(play
  SOURCES
    src/checksummed_file.cpp
    src/computer.cpp
    src/ending_tables.cpp
    src/expert.cpp
    src/ladder.cpp
    src/network.cpp
    src/skill.cpp
    src/weights.cpp
  USES crownhead::rules)
# For `#pragma omp simd` alone, which needs no library.
target_compile_options(crownhead_play PRIVATE -fopenmp-simd)
# Without vector instructions the network is too slow even for tests.
set_source_files_properties(src/network.cpp PROPERTIES COMPILE_OPTIONS -O3)

set(weights_folder ${PROJECT_SOURCE_DIR}/engine/weights)
file(GLOB weights CONFIGURE_DEPENDS ${weights_folder}/*.weights)
list(TRANSFORM weights REPLACE ".*/(.*)\\.weights" "\\1" OUTPUT_VARIABLE ids)
list(JOIN ids "," ids)
set_source_files_properties(src/weights.cpp PROPERTIES
  COMPILE_DEFINITIONS "WEIGHTS_FOLDER=\"${weights_folder}\";WEIGHTS_IDS=\"${ids}\""
  OBJECT_DEPENDS "${weights}")
