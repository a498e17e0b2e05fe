warpglass_layer(run_flags OWN_HEADERS SOURCES run_flags.cpp USES warpglass_compiler CLI11::CLI11)

add_executable(warpglass-cli bench.cpp calibrate.cpp child_run.cpp compare.cpp describe.cpp exec.cpp homework.cpp input.cpp kernel_input.cpp predict.cpp long_trace.cpp main.cpp
  occupancy.cpp output.cpp program.cpp record.cpp run.cpp setup.cpp trace.cpp trace_output.cpp warps.cpp)
target_link_libraries(warpglass-cli PRIVATE warpglass_backends warpglass_bench warpglass_run_flags warpglass_tasks)
set_target_properties(warpglass-cli PROPERTIES UNITY_BUILD ${WARPGLASS_UNITY} UNITY_BUILD_BATCH_SIZE 0)
if(WARPGLASS_CUDA)
  add_dependencies(warpglass-cli warpglass-runtime)
endif()
