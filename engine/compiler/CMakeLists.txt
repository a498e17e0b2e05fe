warpglass_layer(compiler
  SOURCES
    compile.cpp cuda_file.cpp declarations.cpp diagnostics.cpp directives.cpp kernel_excerpt.cpp nvcc.cpp program_build.cpp
    program_cache.cpp source_outline.cpp sources.cpp tokens.cpp
  USES warpglass_cuda warpglass_ptx)
set_source_files_properties(program_build.cpp PROPERTIES
  COMPILE_DEFINITIONS WARPGLASS_CUDA_MAJOR=$<IF:$<BOOL:${WARPGLASS_CUDA}>,${CUDAToolkit_VERSION_MAJOR},0>)
