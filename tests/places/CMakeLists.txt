warpglass_test(places SOURCES places_test.cpp USES warpglass_places warpglass_test_support)
add_dependencies(test_places warpglass-cli)
set_source_files_properties(places_test.cpp PROPERTIES
  COMPILE_DEFINITIONS "SOURCE_FOLDER=\"${PROJECT_SOURCE_DIR}\";CLI_PROGRAM=\"${PROJECT_BINARY_DIR}/bin/warpglass-cli\"")
