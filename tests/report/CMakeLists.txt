warpglass_test(headline SOURCES headline_test.cpp USES warpglass_report)
