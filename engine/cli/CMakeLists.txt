warpglass_layer(run_flags SOURCES run_flags.cpp USES warpglass_model CLI11::CLI11)

add_executable(warpglass-cli bench.cpp compare.cpp describe.cpp main.cpp occupancy.cpp output.cpp record.cpp run.cpp)
target_link_libraries(warpglass-cli PRIVATE warpglass_bench warpglass_places warpglass_report warpglass_run_flags)

# CLI11 is slow to compile, and parses one command line a run.
set_source_files_properties(main.cpp run_flags.cpp PROPERTIES COMPILE_OPTIONS -O0)
