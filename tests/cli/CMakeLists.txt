warpglass_test(cli SOURCES cli_test.cpp)
target_compile_definitions(test_cli PRIVATE WARPGLASS_CLI="$<TARGET_FILE:warpglass-cli>")
add_dependencies(test_cli warpglass-cli)
