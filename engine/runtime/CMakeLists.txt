# The CUDA runtime that whole programs link against. It holds the simulator, and none of NVIDIA's code.
add_library(warpglass-runtime SHARED
  advice.cpp buffers.cpp byte_set.cpp copies.cpp error_names.cpp gpu.cpp hazards.cpp host_faults.cpp journal.cpp
  kernel_faults.cpp kernel_launch.cpp launch_saver.cpp launcher.cpp modules.cpp predictions.cpp reach.cpp
  repeats.cpp runtime.cpp source_map.cpp stream_work.cpp streams.cpp unread_results.cpp
  api/copy_calls.cpp api/cublas_calls.cpp api/curand_calls.cpp api/device_calls.cpp api/errors.cpp
  api/host_memory.cpp api/launch_calls.cpp api/memory.cpp api/stream_calls.cpp)
target_link_libraries(warpglass-runtime PRIVATE
  warpglass_timing warpglass_report warpglass_inspection PkgConfig::OpenBLAS)
target_include_directories(warpglass-runtime SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
target_compile_options(warpglass-runtime PRIVATE -fno-semantic-interposition)
target_link_options(warpglass-runtime PRIVATE
  LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map LINKER:--no-undefined LINKER:--as-needed)

# It has a folder to itself, since that goes on the program's library path.
set_target_properties(warpglass-runtime PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/warpglass/runtime
  INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON
  UNITY_BUILD ${WARPGLASS_UNITY} UNITY_BUILD_BATCH_SIZE 11)
