warpglass_layer(measure OPTIMIZED
  SOURCES cpu.cpp openblas.cpp sampler.cpp statistics.cpp this_computer.cpp verdict.cpp verify.cpp
  USES warpglass_report
  HIDES OpenMP::OpenMP_CXX PkgConfig::OpenBLAS)
