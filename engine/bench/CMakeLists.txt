warpglass_layer(bench SOURCES race.cpp races.cpp tracer.cpp USES warpglass_experiments warpglass_explain)
