# The one seam to the operating system.
warpglass_layer(platform SOURCES files.cpp host.cpp library.cpp process.cpp terminal.cpp HIDES Threads::Threads ${CMAKE_DL_LIBS})
