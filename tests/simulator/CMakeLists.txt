foreach(name instructions trace verdicts)
  warpglass_test(${name} SOURCES ${name}_test.cpp USES warpglass_cuda warpglass_simulator)
endforeach()
target_compile_definitions(test_trace PRIVATE
  WARPGLASS_CLI="$<TARGET_FILE:warpglass-cli>" WARPGLASS_TRACE_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")
add_dependencies(test_trace warpglass-cli)
set_property(TEST verdicts APPEND PROPERTY ENVIRONMENT
  "TSAN_OPTIONS=halt_on_error=1 suppressions=${PROJECT_SOURCE_DIR}/tests/faults/tsan.supp")
