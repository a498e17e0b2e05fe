# warpglass_kernels(TARGET FUNCTION FILE...) builds CUDA files into a library as data: each one's source,
# fat binary, ptxas report and PTX. The engine launches a kernel by file and name, so no C++ file depends
# on nvcc. The library defines `std::span<const KernelFile> warpglass::FUNCTION()`.

include(${CMAKE_CURRENT_LIST_DIR}/Ptx.cmake)

set(WARPGLASS_NVCC_FLAGS -std=c++17 -lineinfo --resource-usage -Wno-deprecated-gpu-targets)
if(WARPGLASS_WERROR)
  list(APPEND WARPGLASS_NVCC_FLAGS -Werror=all-warnings)
endif()
if(CMAKE_CUDA_HOST_COMPILER)
  list(APPEND WARPGLASS_NVCC_FLAGS -ccbin=${CMAKE_CUDA_HOST_COMPILER})
endif()
foreach(architecture IN LISTS CMAKE_CUDA_ARCHITECTURES)
  string(REGEX MATCH "^[0-9]+" number ${architecture})
  if(NOT architecture MATCHES "-virtual$")
    list(APPEND WARPGLASS_NVCC_FLAGS -gencode=arch=compute_${number},code=sm_${number})
  endif()
  if(NOT architecture MATCHES "-real$")
    list(APPEND WARPGLASS_NVCC_FLAGS -gencode=arch=compute_${number},code=compute_${number})
  endif()
endforeach()

function(warpglass_kernels target function)
  set(empty ${CMAKE_CURRENT_BINARY_DIR}/empty)
  file(CONFIGURE OUTPUT ${empty} CONTENT "")
  foreach(name IN LISTS ARGN)
    string(MAKE_C_IDENTIFIER ${target}_${name} id)
    set(source ${CMAKE_CURRENT_SOURCE_DIR}/${name})
    set(image ${empty})
    set(report ${empty})
    if(WARPGLASS_CUDA)
      set(image ${CMAKE_CURRENT_BINARY_DIR}/${id}.fatbin)
      set(report ${CMAKE_CURRENT_BINARY_DIR}/${id}.txt)
      add_custom_command(OUTPUT ${image} ${report}
        COMMAND ${CMAKE_COMMAND} -DREPORT=${report}
          "-DRUN=${CMAKE_CUDA_COMPILER};${WARPGLASS_NVCC_FLAGS};-fatbin;${source};-o;${image}"
          -P ${PROJECT_SOURCE_DIR}/cmake/KeepReport.cmake
        DEPENDS ${source} COMMENT "Compiling kernels in ${name}" VERBATIM)
    endif()
    set(ptx ${empty})
    warpglass_ptx(ptx ${id} ${source})
    # The shipped PTX comes with its report, whose registers the timing model needs.
    if(NOT WARPGLASS_CUDA AND NOT ptx STREQUAL empty)
      set(report ${PROJECT_BINARY_DIR}/shipped_ptx/${id}.txt)
    endif()
    list(APPEND traced ${ptx} ${report})
    string(APPEND entries "      {\"${name}\"")
    foreach(part source image report ptx)
      string(APPEND data "EMBED(${id}_${part}, \"${${part}}\")\n")
      string(APPEND entries ", BYTES(${id}_${part})")
      list(APPEND embedded ${${part}})
    endforeach()
    string(APPEND entries "},\n")
  endforeach()

  set(generated ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
  configure_file(${PROJECT_SOURCE_DIR}/cmake/kernel_files.cpp.in ${generated} @ONLY)
  set_source_files_properties(${generated} PROPERTIES OBJECT_DEPENDS "${embedded}")
  add_library(${target} STATIC ${generated})
  target_link_libraries(${target} PRIVATE warpglass_options)
  set_target_properties(${target} PROPERTIES WARPGLASS_PTX "${traced}")
endfunction()
