warpglass_test(cuda SOURCES cuda_test.cpp USES warpglass_test_support)
