set(sources buffer.cpp calibration.cpp error.cpp gpu.cpp kernel_call.cpp kernel_file.cpp memory.cpp
  timeline.cpp timer.cpp)
if(WARPGLASS_CUDA)
  list(APPEND sources toolkit/cub_collectives.cu toolkit/cublas.cpp toolkit/cusparse.cpp toolkit/driver.cpp
    toolkit/nvrtc.cpp toolkit/runtime_api.cpp toolkit/throttle.cpp)
  # DeviceTransform is newer than CUDA 12.0.
  find_file(device_transform cub/device/device_transform.cuh
    PATHS ${CUDAToolkit_INCLUDE_DIRS} PATH_SUFFIXES cccl NO_DEFAULT_PATH NO_CACHE)
  if(device_transform)
    list(APPEND sources toolkit/cub.cu)
  else()
    list(APPEND sources toolkit/cub_absent.cpp)
  endif()
  set_source_files_properties(toolkit/runtime_api.cpp toolkit/nvrtc.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  set(toolkit CUDA::cudart_static)
else()
  list(APPEND sources toolkit/absent.cpp toolkit/nvrtc_absent.cpp)
endif()
warpglass_layer(cuda SOURCES ${sources} USES warpglass_model HIDES warpglass_kernels ${toolkit})
# CMake 3.25.1 has no flag for CUDA C++20, and fails if the target inherits that standard from C++.
set_target_properties(warpglass_cuda PROPERTIES CUDA_STANDARD 17)
