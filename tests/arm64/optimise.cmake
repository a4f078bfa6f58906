# Optimises only what the tests spend their time in. The engine is compiled as in a release.
set(name $<TARGET_PROPERTY:NAME>)
set(engine crownhead_rules crownhead_notation crownhead_play crownhead_coach engine_oracle)
list(JOIN engine $<SEMICOLON> engine)
add_compile_options($<$<IN_LIST:${name},${engine}>:-O2> $<$<STREQUAL:${name},crownhead_tools>:-O1>)
