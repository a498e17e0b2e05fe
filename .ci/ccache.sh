# shellcheck shell=bash
# Sourced in the repository's root: makes every build folder of every clone share compiled objects.
export CMAKE_CXX_COMPILER_LAUNCHER=ccache CMAKE_CUDA_COMPILER_LAUNCHER=ccache
export CCACHE_DIR=${XDG_CACHE_HOME:-$HOME/.cache}/warpglass-ci/ccache
export CCACHE_MAXSIZE=2G CCACHE_COMPILERCHECK=content
# Paths under the root are hashed relative to the build folder.
export CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1
# ccache takes precompiled headers only with the first two; the others admit files just generated.
export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
