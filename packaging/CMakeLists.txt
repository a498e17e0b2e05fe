# What `cmake --install` installs: the components `cli` and `window`. packaging/make turns them into packages.

include(GNUInstallDirs)
set(docs ${CMAKE_INSTALL_DATAROOTDIR}/doc/warpglass)

# A man page is written from the program's own --help, so that the two cannot drift apart.
function(warpglass_install_program target component)
  # To make room for another RUNPATH at install time, CMake would pad the build's with `:`, and an empty entry
  # means the current folder. So the programs are built with the one that they keep.
  set_target_properties(${target} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)
  install(TARGETS ${target} COMPONENT ${component})
  set(page ${CMAKE_CURRENT_BINARY_DIR}/${target}.1)
  install(CODE "execute_process(COMMAND [[${CMAKE_CURRENT_SOURCE_DIR}/man-page]] [[$<TARGET_FILE:${target}>]]
    ${PROJECT_VERSION} OUTPUT_FILE [[${page}]] COMMAND_ERROR_IS_FATAL ANY)" COMPONENT ${component})
  install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT ${component})
endfunction()

warpglass_install_program(warpglass-cli cli)
if(WARPGLASS_CUDA)
  install(TARGETS warpglass-runtime LIBRARY DESTINATION lib/warpglass/runtime COMPONENT cli)
endif()
install(FILES copyright ../CHANGELOG.md ../CONTRIBUTING.md ../LICENSE ../README.md DESTINATION ${docs} COMPONENT cli)
install(DIRECTORY ../docs DESTINATION ${docs} COMPONENT cli)

if(WARPGLASS_GUI)
  warpglass_install_program(warpglass window)
  install(FILES warpglass.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications COMPONENT window)
  install(FILES warpglass.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages COMPONENT window)
  install(FILES ../resources/icons/warpglass.svg
    DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps COMPONENT window)
  install(DIRECTORY ../resources/lessons DESTINATION ${docs}/examples COMPONENT window)

  find_package(Qt6 QUIET COMPONENTS Core)
  cmake_path(ABSOLUTE_PATH QT6_INSTALL_PLUGINS BASE_DIRECTORY ${QT6_INSTALL_PREFIX} NORMALIZE
    OUTPUT_VARIABLE CPACK_WARPGLASS_QT_PLUGINS)
  cmake_path(ABSOLUTE_PATH QT6_INSTALL_TRANSLATIONS BASE_DIRECTORY ${QT6_INSTALL_PREFIX} NORMALIZE
    OUTPUT_VARIABLE CPACK_WARPGLASS_QT_TRANSLATIONS)
endif()

set(CPACK_WARPGLASS_BUILD ${PROJECT_BINARY_DIR})
set(CPACK_WARPGLASS_PROCESSOR ${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_WARPGLASS_MULTIARCH ${CMAKE_LIBRARY_ARCHITECTURE})
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/Packages.cmake)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/Finish.cmake)
set(CPACK_PACKAGE_NAME warpglass)
set(CPACK_PACKAGE_CONTACT "The Warpglass authors <warpglass@example.invalid>"
  CACHE STRING "Whom the .deb names as its maintainer")
set(CPACK_GENERATOR TXZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_THREADS 0)
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
