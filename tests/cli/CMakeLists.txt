warpglass_test(cli SOURCES cli_test.cpp)
target_compile_definitions(test_cli PRIVATE WARPGLASS_CLI="$<TARGET_FILE:warpglass-cli>")
add_dependencies(test_cli warpglass-cli)

warpglass_test(occupancy SOURCES occupancy_test.cpp)
target_compile_definitions(test_occupancy PRIVATE WARPGLASS_CLI="$<TARGET_FILE:warpglass-cli>")
add_dependencies(test_occupancy warpglass-cli)
