warpglass_test(edits SOURCES edits_test.cpp USES warpglass_test_support warpglass_backends)
target_compile_definitions(test_edits PRIVATE CLI_PROGRAM="$<TARGET_FILE:warpglass-cli>")
add_dependencies(test_edits warpglass-cli)
