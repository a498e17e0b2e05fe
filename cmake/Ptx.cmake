# The PTX that the tracer runs. nvcc makes it; a build without CUDA takes it, and ptxas's reports, from beside
# the recordings.

set(WARPGLASS_SHIPPED_PTX ${PROJECT_SOURCE_DIR}/resources/recordings/ptx.tar.gz)
if(NOT WARPGLASS_CUDA)
  file(REMOVE_RECURSE ${PROJECT_BINARY_DIR}/shipped_ptx)
  file(ARCHIVE_EXTRACT INPUT ${WARPGLASS_SHIPPED_PTX} DESTINATION ${PROJECT_BINARY_DIR}/shipped_ptx TOUCH)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${WARPGLASS_SHIPPED_PTX})
endif()

# Sets RESULT to the PTX file of SOURCE, if there is one. Its first line has the source's hash, since the
# PTX of any other text would point at the wrong lines.
function(warpglass_ptx result id source architecture)
  if(WARPGLASS_CUDA)
    set(ptx ${CMAKE_CURRENT_BINARY_DIR}/${id}.ptx)
    add_custom_command(OUTPUT ${ptx}
      COMMAND ${CMAKE_COMMAND} -DNVCC=${CMAKE_CUDA_COMPILER} -DHOST=${CMAKE_CUDA_HOST_COMPILER}
        -DARCHITECTURE=${architecture} -DSOURCE=${source} -DPTX=${ptx} -P ${PROJECT_SOURCE_DIR}/cmake/MakePtx.cmake
      DEPENDS ${source} COMMENT "Making ${id}.ptx" VERBATIM)
    set(${result} ${ptx} PARENT_SCOPE)
    return()
  endif()
  set(ptx ${PROJECT_BINARY_DIR}/shipped_ptx/${id}.ptx)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  if(EXISTS ${ptx})
    file(SHA256 ${source} hash)
    file(STRINGS ${ptx} stamp LIMIT_COUNT 1)
    if(stamp STREQUAL "// ${hash}")
      set(${result} ${ptx} PARENT_SCOPE)
    endif()
  endif()
endfunction()

# Adds the target `ship-ptx`, which renews the shipped archive from a library of warpglass_kernels().
function(warpglass_ship_ptx library)
  get_target_property(files ${library} WARPGLASS_PTX)
  list(TRANSFORM files REPLACE ".*/" "")
  add_custom_target(ship-ptx COMMAND ${CMAKE_COMMAND} -E tar czf ${WARPGLASS_SHIPPED_PTX} --mtime=2026-01-01UTC ${files}
    DEPENDS ${library} VERBATIM)
endfunction()
