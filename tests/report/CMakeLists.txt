warpglass_test(headline SOURCES headline_test.cpp USES warpglass_report)
warpglass_test(table SOURCES table_test.cpp USES warpglass_report)
warpglass_test(sweep_headline SOURCES sweep_headline_test.cpp USES warpglass_report)
warpglass_test(matching SOURCES matching_test.cpp USES warpglass_report)
