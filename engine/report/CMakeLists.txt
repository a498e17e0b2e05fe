warpglass_layer(report SOURCES causes.cpp change.cpp origins.cpp main_point.cpp comparison.cpp comparison_report.cpp copy_findings.cpp crossover.cpp
    curves.cpp differences.cpp ranking.cpp
    findings.cpp flop_rate.cpp footer.cpp headline.cpp ladder.cpp ladder_findings.cpp launch_map.cpp tracks.cpp matching.cpp roofline.cpp
    ladder_index.cpp sweep_headline.cpp table.cpp table_text.cpp timeline.cpp USES warpglass_model)
