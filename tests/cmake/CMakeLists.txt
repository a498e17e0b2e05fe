add_test(NAME architectures COMMAND ${CMAKE_COMMAND} -DWORK=${CMAKE_CURRENT_BINARY_DIR}
  -P ${CMAKE_CURRENT_SOURCE_DIR}/architectures.cmake)

set(programs $<TARGET_FILE:warpglass-cli>)
if(WARPGLASS_GUI)
  list(APPEND programs $<TARGET_FILE:warpglass>)
endif()
add_test(NAME runpath COMMAND ${CMAKE_COMMAND} -DREADELF=${CMAKE_READELF} "-DPROGRAMS=${programs}"
  -P ${CMAKE_CURRENT_SOURCE_DIR}/runpath.cmake)

add_test(NAME system_calls COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}
  -P ${CMAKE_CURRENT_SOURCE_DIR}/system_calls.cmake)
