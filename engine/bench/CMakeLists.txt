warpglass_layer(bench SOURCES race.cpp races.cpp USES warpglass_experiments)
