warpglass_layer(report SOURCES comparison.cpp crossover.cpp curves.cpp field.cpp findings.cpp footer.cpp headline.cpp launch_map.cpp lanes.cpp
    sweep_headline.cpp table.cpp timeline.cpp USES warpglass_model)
