warpglass_test(trace SOURCES trace_test.cpp USES warpglass_cuda warpglass_trace)
target_compile_definitions(test_trace PRIVATE
  WARPGLASS_CLI="$<TARGET_FILE:warpglass-cli>" WARPGLASS_TRACE_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")
add_dependencies(test_trace warpglass-cli)
