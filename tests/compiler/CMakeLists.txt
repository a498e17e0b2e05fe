warpglass_test(sources SOURCES sources_test.cpp USES warpglass_own)
