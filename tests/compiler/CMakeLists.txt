warpglass_test(sources SOURCES sources_test.cpp USES warpglass_explain)
warpglass_test(cuda_file SOURCES cuda_file_test.cpp USES warpglass_backends warpglass_test_support)
target_compile_definitions(test_cuda_file PRIVATE
  WARPGLASS_CLI="$<TARGET_FILE:warpglass-cli>" WARPGLASS_PROGRAMS="${CMAKE_CURRENT_SOURCE_DIR}/programs")
add_dependencies(test_cuda_file warpglass-cli)
warpglass_test(installer SOURCES installer_test.cpp USES warpglass_compiler)
