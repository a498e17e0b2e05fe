warpglass_layer(compiler
  SOURCES compile.cpp cuda_file.cpp diagnostics.cpp directives.cpp kernel_excerpt.cpp nvcc.cpp source_outline.cpp sources.cpp tokens.cpp
  USES warpglass_cuda warpglass_ptx)
