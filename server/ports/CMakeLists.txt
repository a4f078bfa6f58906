# The interfaces through which the lobby reaches outside. They have no sources of their own.
add_library(crownhead_ports INTERFACE)
add_library(crownhead::ports ALIAS crownhead_ports)
target_include_directories(crownhead_ports INTERFACE include)
target_link_libraries(crownhead_ports INTERFACE crownhead::room)
