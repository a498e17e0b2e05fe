# The one seam to the operating system.
warpglass_layer(platform SOURCES files.cpp host.cpp library.cpp HIDES ${CMAKE_DL_LIBS})
