warpglass_test(values SOURCES values_test.cpp USES warpglass_model)
warpglass_test(files SOURCES files_test.cpp USES warpglass_model)
warpglass_test(sweep SOURCES sweep_test.cpp USES warpglass_model)
warpglass_test(encoding SOURCES encoding_test.cpp USES warpglass_model)
