# A user's source on its way to a compiler.
warpglass_layer(compiler SOURCES directives.cpp sources.cpp tokens.cpp USES warpglass_cuda)
