# CPack reads this for each package. -G DEB makes the .deb. Any other generator makes the relocatable archive,
# which holds warpglass-cli alone with -D WARPGLASS_CLI_ONLY=ON, or in a build with no window.

if(WARPGLASS_CLI_ONLY OR NOT CPACK_WARPGLASS_QT_PLUGINS)
  set(CPACK_PACKAGE_NAME warpglass-cli)
  set(CPACK_INSTALL_CMAKE_PROJECTS ${CPACK_WARPGLASS_BUILD} Warpglass cli /)
endif()
set(CPACK_PACKAGE_FILE_NAME ${CPACK_PACKAGE_NAME}-${CPACK_PACKAGE_VERSION}-linux-${CPACK_WARPGLASS_PROCESSOR})

if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "teach GPU programming with measured experiments")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Warpglass runs CUDA experiments on the CPU and the GPU, verifies them, and
shows how fast they were and why, warp by warp. Every chart exports to a
slide. With no GPU it plays real recordings, or runs over ssh or Slurm.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "openssh-client, python3-pip, g++")
if(NOT CPACK_DEBIAN_COMPRESSION_TYPE)
  set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
endif()

if(CPACK_PACKAGE_NAME STREQUAL "warpglass")
  # dpkg-shlibdeps cannot see plugins, and which package holds each one varies between releases.
  execute_process(COMMAND dpkg-query --search
      ${CPACK_WARPGLASS_QT_PLUGINS}/platforms/libqxcb.so ${CPACK_WARPGLASS_QT_PLUGINS}/platforms/libqoffscreen.so
      ${CPACK_WARPGLASS_QT_PLUGINS}/iconengines/libqsvgicon.so
    OUTPUT_VARIABLE owners COMMAND_ERROR_IS_FATAL ANY)
  string(STRIP "${owners}" owners)
  string(REGEX REPLACE ":[^\n]*" "" owners "${owners}")
  string(REPLACE "\n" ";" owners "${owners}")
  list(FILTER owners EXCLUDE REGEX "^libqt6(gui|svg)") # linked, and so listed already
  set(needed ${owners} fonts-dejavu-core)
  list(REMOVE_DUPLICATES needed)
  list(JOIN needed ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-droid-fallback | fonts-noto-cjk, qt6-translations-l10n, qt6-wayland")
endif()
