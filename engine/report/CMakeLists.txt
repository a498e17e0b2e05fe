warpglass_layer(report SOURCES comparison.cpp comparison_report.cpp crossover.cpp curves.cpp differences.cpp field.cpp
    findings.cpp footer.cpp headline.cpp launch_map.cpp lanes.cpp matching.cpp
    sweep_headline.cpp table.cpp timeline.cpp USES warpglass_model)
