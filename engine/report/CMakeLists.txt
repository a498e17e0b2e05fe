warpglass_layer(report SOURCES comparison.cpp field.cpp findings.cpp footer.cpp headline.cpp table.cpp USES warpglass_model)
