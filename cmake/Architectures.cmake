# Chooses the GPUs to compile for, unless CMAKE_CUDA_ARCHITECTURES or CUDAARCHS lists them: the local
# ones, or with none, Turing, Ampere and Hopper, with PTX for anything newer.

if(NOT CMAKE_CUDA_ARCHITECTURES AND DEFINED ENV{CUDAARCHS})
  set(CMAKE_CUDA_ARCHITECTURES $ENV{CUDAARCHS})
endif()

execute_process(COMMAND ${CMAKE_CUDA_COMPILER} --list-gpu-code OUTPUT_VARIABLE supported)
string(REGEX MATCHALL "[0-9]+" supported "${supported}")

if(CMAKE_CUDA_ARCHITECTURES MATCHES "^all")
  list(SORT supported COMPARE NATURAL)
  list(GET supported 0 oldest)
  if(CMAKE_CUDA_ARCHITECTURES STREQUAL "all-major")
    list(FILTER supported INCLUDE REGEX "^${oldest}$|0$")
  endif()
  set(CMAKE_CUDA_ARCHITECTURES ${supported})
elseif(NOT CMAKE_CUDA_ARCHITECTURES OR CMAKE_CUDA_ARCHITECTURES STREQUAL "native")
  execute_process(COMMAND nvidia-smi --query-gpu=compute_cap --format=csv,noheader
    OUTPUT_VARIABLE local RESULT_VARIABLE failed ERROR_QUIET)
  string(REGEX MATCHALL "[0-9]+\\.[0-9]" local "${local}")
  list(TRANSFORM local REPLACE "\\." "")
  set(CMAKE_CUDA_ARCHITECTURES "")
  foreach(architecture IN LISTS local)
    if(NOT failed AND architecture IN_LIST supported)
      list(APPEND CMAKE_CUDA_ARCHITECTURES ${architecture})
    endif()
  endforeach()
  list(REMOVE_DUPLICATES CMAKE_CUDA_ARCHITECTURES)
  if(NOT CMAKE_CUDA_ARCHITECTURES)
    set(CMAKE_CUDA_ARCHITECTURES 75-real 80-real 90)
  endif()
endif()
message(STATUS "GPU architectures: ${CMAKE_CUDA_ARCHITECTURES}")
