warpglass_layer(warps
  SOURCES
    check.cpp
    coverage.cpp
    lines.cpp
    headline.cpp
    pairing.cpp
    steps.cpp
    subject.cpp
  USES warpglass_experiments warpglass_simulator warpglass_report)
