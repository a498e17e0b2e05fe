# Reads PTX, and decodes a kernel for the simulator.
warpglass_layer(ptx
  SOURCES
    builder.cpp dataflow.cpp decoder.cpp halves.cpp lines.cpp merging.cpp names.cpp opcodes.cpp reader.cpp rejoin.cpp
    tokens.cpp
  USES warpglass_model)
