warpglass_test(measure SOURCES measure_test.cpp USES warpglass_measure)
