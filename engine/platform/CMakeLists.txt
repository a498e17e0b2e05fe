# The one seam to the operating system.
warpglass_layer(platform SOURCES cache.cpp files.cpp host.cpp library.cpp pages.cpp process.cpp temporary_folder.cpp terminal.cpp HIDES Threads::Threads ${CMAKE_DL_LIBS})
