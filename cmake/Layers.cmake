# The compiler settings that all of our C++ shares, and the function that declares a layer.

option(WARPGLASS_WERROR "Treat compiler warnings as errors" OFF)

# A release is built with -O2. Layers whose inner loops must be vectorized say OPTIMIZED, and get -O3 in every
# build type.
set(WARPGLASS_OPTIMIZED -O3 CACHE STRING "The flag for code whose speed counts; sanitizers lower it")
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

add_library(warpglass_options INTERFACE)
set(warnings -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wno-missing-field-initializers
  $<$<BOOL:${WARPGLASS_WERROR}>:-Werror>)
# GCC 12 sees impossible lengths in ordinary std::string code once it inlines that.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  list(APPEND warnings -Wno-restrict -Wno-stringop-overflow)
endif()
target_compile_options(warpglass_options INTERFACE "$<$<COMPILE_LANGUAGE:CXX>:${warnings}>")
target_include_directories(warpglass_options INTERFACE ${PROJECT_SOURCE_DIR}/engine ${PROJECT_SOURCE_DIR})

# A layer's files instantiate the same templates, so compiling several as one halves a clean build. Their
# file-local names must then differ. A file with options of its own is compiled alone.
option(WARPGLASS_UNITY "Compile several files of a layer as one" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)

# Parsing the standard library is half of a small file's compile time, so it is parsed once.
file(CONFIGURE OUTPUT standard_headers.cpp CONTENT "")
add_library(warpglass_standard_headers OBJECT ${PROJECT_BINARY_DIR}/standard_headers.cpp)
target_link_libraries(warpglass_standard_headers PRIVATE warpglass_options)
target_precompile_headers(warpglass_standard_headers PRIVATE
  <algorithm> <array> <chrono> <cmath> <deque> <filesystem> <functional> <map> <memory> <mutex> <optional>
  <set> <span> <stdexcept> <stop_token> <string> <variant> <vector>)

# warpglass_layer(NAME [OPTIMIZED] [OWN_HEADERS] SOURCES ... [USES ...] [HIDES ...]) declares the library
# warpglass_NAME. Its headers expose what it USES, and not what it HIDES. OWN_HEADERS is for a layer that
# precompiles headers of its own, or whose flags do not suit the shared ones.
function(warpglass_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "OPTIMIZED;OWN_HEADERS" "" "SOURCES;USES;HIDES")
  add_library(warpglass_${name} STATIC ${layer_SOURCES})
  target_link_libraries(warpglass_${name} PUBLIC warpglass_options ${layer_USES} PRIVATE ${layer_HIDES})
  if(NOT layer_OWN_HEADERS AND NOT layer_OPTIMIZED)
    target_precompile_headers(warpglass_${name} REUSE_FROM warpglass_standard_headers)
  endif()
  set_target_properties(warpglass_${name} PROPERTIES UNITY_BUILD ${WARPGLASS_UNITY})
  if(layer_OPTIMIZED)
    target_compile_options(warpglass_${name} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:${WARPGLASS_OPTIMIZED}>)
  endif()
endfunction()
