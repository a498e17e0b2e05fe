warpglass_test(backends SOURCES backends_test.cpp USES warpglass_backends warpglass_test_support)
add_dependencies(test_backends warpglass-cli)
set_source_files_properties(backends_test.cpp PROPERTIES
  COMPILE_DEFINITIONS "SOURCE_FOLDER=\"${PROJECT_SOURCE_DIR}\";CLI_PROGRAM=\"${PROJECT_BINARY_DIR}/bin/warpglass-cli\"")
