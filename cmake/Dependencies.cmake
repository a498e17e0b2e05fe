# Finds the libraries, and turns off what this machine cannot build.

find_package(Threads REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(fmt REQUIRED)
find_package(ZLIB REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(tomlplusplus 3.3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Muparser REQUIRED IMPORTED_TARGET muparser)
pkg_check_modules(OpenBLAS REQUIRED IMPORTED_TARGET openblas)

# WARPGLASS_GUI, WARPGLASS_TESTS and WARPGLASS_CUDA are ON, OFF or AUTO. AUTO is settled anew by each
# configure, so installing a dependency later is enough to gain its part.
function(warpglass_settle part found advice)
  if(${part} STREQUAL "AUTO")
    set(${part} ${found} PARENT_SCOPE)
    if(NOT found)
      message(NOTICE "${advice}")
    endif()
  elseif(${part} AND NOT found)
    message(FATAL_ERROR "${part} is ON. ${advice}")
  endif()
endfunction()

set(WARPGLASS_GUI AUTO CACHE STRING "Build the window: ON, OFF or AUTO")
set(WARPGLASS_TESTS AUTO CACHE STRING "Build the tests: ON, OFF or AUTO")
set(WARPGLASS_CUDA AUTO CACHE STRING "Build the GPU code: ON, OFF or AUTO")

if(WARPGLASS_GUI)
  find_package(Qt6 6.4 QUIET COMPONENTS Widgets Charts Svg LinguistTools)
  find_package(GIF 5 QUIET)
  pkg_check_modules(Cmark QUIET IMPORTED_TARGET libcmark-gfm)
  set(window_found OFF)
  if(Qt6_FOUND AND GIF_FOUND AND Cmark_FOUND)
    set(window_found ON)
  endif()
  warpglass_settle(WARPGLASS_GUI ${window_found}
    "The window needs Qt 6.4 (Widgets, Charts, Svg, LinguistTools), giflib and cmark-gfm. One was not found, so \
there is no window. ./dev build installs them.")
endif()

if(WARPGLASS_TESTS)
  find_package(Qt6 6.4 QUIET COMPONENTS Test)
  warpglass_settle(WARPGLASS_TESTS "${Qt6_FOUND}"
    "Qt Test was not found, so there are no tests. ./dev test installs it.")
endif()

if(WARPGLASS_CUDA)
  find_package(CUDAToolkit 12 QUIET)
  warpglass_settle(WARPGLASS_CUDA "${CUDAToolkit_FOUND}"
    "CUDA 12 or 13 was not found, so this build has no GPU code. ./dev build fetches the compilers, \
given a network.")
endif()

if(WARPGLASS_CUDA)
  if(NOT CMAKE_CUDA_COMPILER)
    set(CMAKE_CUDA_COMPILER ${CUDAToolkit_NVCC_EXECUTABLE} CACHE FILEPATH "CUDA compiler" FORCE)
  endif()
  include(Architectures)
  set(CMAKE_CUDA_RUNTIME_LIBRARY Static)
  enable_language(CUDA)
endif()
