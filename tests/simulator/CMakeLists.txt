foreach(name instructions trace verdicts)
  warpglass_test(${name} SOURCES ${name}_test.cpp USES warpglass_cuda warpglass_simulator)
endforeach()
target_compile_definitions(test_trace PRIVATE
  WARPGLASS_CLI="$<TARGET_FILE:warpglass-cli>" WARPGLASS_TRACE_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")
add_dependencies(test_trace warpglass-cli)
