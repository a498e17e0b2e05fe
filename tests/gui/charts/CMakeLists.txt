warpglass_test(charts SOURCES charts_test.cpp USES warpglass_charts)
