# With no local GPU, a build covers every family that its toolkit does. Scripts stand in for nvcc and nvidia-smi.
cmake_minimum_required(VERSION 3.25)
unset(ENV{CUDAARCHS})
set(ENV{PATH} "${WORK}:$ENV{PATH}")

function(check supported expected)
  file(WRITE ${WORK}/fake-nvcc "#!/bin/sh\necho ${supported}\n")
  file(WRITE ${WORK}/nvidia-smi "#!/bin/sh\nexit 9\n")
  file(CHMOD ${WORK}/fake-nvcc ${WORK}/nvidia-smi PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  set(CMAKE_CUDA_COMPILER ${WORK}/fake-nvcc)
  include(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../cmake/Architectures.cmake)
  if(NOT CMAKE_CUDA_ARCHITECTURES STREQUAL expected)
    message(FATAL_ERROR "Expected ${expected}")
  endif()
endfunction()

check("sm_50 sm_60 sm_61 sm_70 sm_75 sm_80 sm_90" "60-real;70-real;75-real;80-real;90")
check("sm_75 sm_80 sm_90 sm_100" "75-real;80-real;90")
