warpglass_layer(measure OPTIMIZED
  SOURCES cpu.cpp sampler.cpp statistics.cpp verify.cpp
  USES warpglass_model OpenMP::OpenMP_CXX
  HIDES PkgConfig::OpenBLAS)
