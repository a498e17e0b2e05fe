# The one seam to the operating system.
warpglass_layer(platform
  SOURCES
    cache.cpp environment.cpp files.cpp host.cpp library.cpp pages.cpp process.cpp temporary_folder.cpp terminal.cpp
    toolkit.cpp
  HIDES Threads::Threads ${CMAKE_DL_LIBS})

set(toolkit "")
set(major 0)
if(WARPGLASS_CUDA)
  cmake_path(GET CUDAToolkit_BIN_DIR PARENT_PATH toolkit)
  set(major ${CUDAToolkit_VERSION_MAJOR})
endif()
set_source_files_properties(toolkit.cpp PROPERTIES
  COMPILE_DEFINITIONS "WARPGLASS_TOOLKIT=\"${toolkit}\";WARPGLASS_CUDA_MAJOR=${major}")

# Only for the runtime of whole programs. GCC brings libbacktrace, whose header lies among its own.
if(WARPGLASS_CUDA)
  execute_process(COMMAND gcc -print-file-name=include/backtrace.h OUTPUT_VARIABLE header OUTPUT_STRIP_TRAILING_WHITESPACE)
  configure_file(${header} include/backtrace.h COPYONLY)
  warpglass_layer(inspection SOURCES debug_info.cpp signals.cpp HIDES backtrace)
  target_include_directories(warpglass_inspection SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/include)
endif()
