warpglass_test(measure SOURCES measure_test.cpp USES warpglass_measure)
warpglass_test(verdict SOURCES verdict_test.cpp USES warpglass_measure)
warpglass_test(serial_blas SOURCES serial_blas_test.cpp USES warpglass_measure)
