warpglass_layer(test_support SOURCES fake_gpu.cpp runs.cpp USES warpglass_experiments warpglass_simulator)
