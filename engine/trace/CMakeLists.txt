set(hot cost.cpp executor.cpp executor_memory.cpp floats.cpp hazards.cpp integers.cpp)
warpglass_layer(trace
  SOURCES ${hot} arguments.cpp builder.cpp decoder.cpp describe.cpp executor_sync.cpp global_memory.cpp halves.cpp merging.cpp
    opcodes.cpp printing.cpp ptx_names.cpp ptx_reader.cpp ptx_tokens.cpp rejoin.cpp tally.cpp trace.cpp
  USES warpglass_model)

# Only what runs for every instruction is worth optimizing. The precompiled headers are for -O1.
set_source_files_properties(${hot} PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
# Each PTX instruction rounds once, in the direction that it names.
set_property(SOURCE floats.cpp APPEND PROPERTY COMPILE_OPTIONS -frounding-math -ffp-contract=off)
