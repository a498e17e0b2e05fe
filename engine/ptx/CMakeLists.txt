# Reads PTX, and decodes a kernel for the simulator.
warpglass_layer(ptx
  SOURCES
    builder.cpp call_stack.cpp dataflow.cpp decoder.cpp halves.cpp lines.cpp matrices.cpp merging.cpp names.cpp
    opcodes.cpp reader.cpp rejoin.cpp shorthand.cpp tokens.cpp
  USES warpglass_model)
