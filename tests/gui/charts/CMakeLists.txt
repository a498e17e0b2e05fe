warpglass_test(charts SOURCES charts_test.cpp USES warpglass_export)
warpglass_test(timeline SOURCES timeline_test.cpp USES warpglass_export)
warpglass_test(sweep_charts SOURCES sweep_charts_test.cpp USES warpglass_export)
warpglass_test(teaching_charts SOURCES teaching_charts_test.cpp USES warpglass_state GIF::GIF)
warpglass_test(hostile SOURCES hostile_test.cpp USES warpglass_export)
target_compile_definitions(test_hostile PRIVATE
  WARPGLASS_CLI="$<TARGET_FILE:warpglass-cli>" WARPGLASS_PROGRAM="$<TARGET_FILE:warpglass>")
add_dependencies(test_hostile warpglass warpglass-cli)
