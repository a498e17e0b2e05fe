warpglass_layer(run_flags OWN_HEADERS SOURCES run_flags.cpp USES warpglass_compiler CLI11::CLI11)

add_executable(warpglass-cli bench.cpp compare.cpp describe.cpp input.cpp main.cpp occupancy.cpp output.cpp record.cpp
  run.cpp time_ptx.cpp trace.cpp trace_output.cpp long_trace.cpp warps.cpp)
target_link_libraries(warpglass-cli PRIVATE warpglass_bench warpglass_own warpglass_places warpglass_report warpglass_run_flags warpglass_warps)

# CLI11 and JSON are slow to optimize, and here they handle a few lines a run.
target_compile_options(warpglass_run_flags PRIVATE -O0)
target_compile_options(warpglass-cli PRIVATE -O0)
target_precompile_headers(warpglass-cli PRIVATE <filesystem> <functional> <map> <variant> <nlohmann/json.hpp>)
set_target_properties(warpglass-cli PROPERTIES UNITY_BUILD ${WARPGLASS_UNITY})
