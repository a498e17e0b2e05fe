warpglass_layer(compiler
  SOURCES
    compile.cpp cuda_file.cpp declarations.cpp diagnostics.cpp directives.cpp installer.cpp kernel_excerpt.cpp nvcc.cpp
    program_build.cpp program_cache.cpp source_outline.cpp sources.cpp tokens.cpp
  USES warpglass_cuda warpglass_ptx)

# Each line becomes an Installer::Wheel.
set(list ${PROJECT_SOURCE_DIR}/packaging/compiler-wheels.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${list})
file(STRINGS ${list} wheels REGEX "^nvidia")
list(TRANSFORM wheels REPLACE "^([^ ]+) +# ([0-9]+) MB$" "{\"\\1\",\\2}")
list(JOIN wheels "," wheels)
set_source_files_properties(installer.cpp PROPERTIES COMPILE_DEFINITIONS "WARPGLASS_WHEELS=${wheels}")
