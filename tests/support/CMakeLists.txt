warpglass_layer(test_support APART SOURCES fake_gpu.cpp runs.cpp USES warpglass_experiments)
