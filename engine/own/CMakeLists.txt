# A user's own file: compiled, listed, traced and timed.
warpglass_layer(own
  SOURCES form.cpp guess.cpp nvcc.cpp opened.cpp skim.cpp survey.cpp time_here.cpp timing.cpp timing_json.cpp
  USES warpglass_compiler warpglass_remote warpglass_warps)
