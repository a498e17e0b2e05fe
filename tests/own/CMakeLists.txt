warpglass_test(own SOURCES own_test.cpp USES warpglass_own warpglass_test_support)
target_compile_definitions(test_own PRIVATE
  WARPGLASS_CLI="$<TARGET_FILE:warpglass-cli>" WARPGLASS_PROGRAMS="${CMAKE_CURRENT_SOURCE_DIR}/programs")
add_dependencies(test_own warpglass-cli)
