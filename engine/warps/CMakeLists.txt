warpglass_layer(warps
  SOURCES
    steps.cpp
    subject.cpp
  USES warpglass_experiments warpglass_trace warpglass_report)
