warpglass_layer(report SOURCES comparison.cpp field.cpp findings.cpp footer.cpp headline.cpp launch_map.cpp table.cpp USES warpglass_model)
