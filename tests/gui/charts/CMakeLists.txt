warpglass_test(charts SOURCES charts_test.cpp USES warpglass_charts)
warpglass_test(timeline SOURCES timeline_test.cpp USES warpglass_charts)
warpglass_test(sweep_charts SOURCES sweep_charts_test.cpp USES warpglass_charts)
