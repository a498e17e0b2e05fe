warpglass_layer(harness
  SOURCES
    harness/appraise.cpp harness/array_set.cpp harness/copy_trial.cpp harness/gpu_host.cpp harness/job.cpp
    harness/kernel_trial.cpp harness/pilot.cpp harness/pipeline_trial.cpp harness/preparation.cpp
    harness/runner.cpp harness/task_trial.cpp harness/workload.cpp
  USES warpglass_cuda warpglass_measure)

# Builds each file under resources/folders into the program.
set(folders ${PROJECT_SOURCE_DIR}/resources/folders)
file(GLOB_RECURSE folder_files RELATIVE ${folders} CONFIGURE_DEPENDS ${folders}/*)
foreach(name IN LISTS folder_files)
  string(MAKE_C_IDENTIFIER "warpglass_folder_${name}" id)
  string(APPEND embeds "EMBED(${id}, \"${folders}/${name}\")\n")
  string(APPEND entries "      {\"${name}\", BYTES(${id})},\n")
endforeach()
configure_file(${PROJECT_SOURCE_DIR}/cmake/shipped_files.cpp.in shipped_files.cpp @ONLY)
list(TRANSFORM folder_files PREPEND ${folders}/)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/shipped_files.cpp
  PROPERTIES OBJECT_DEPENDS "${folder_files}" SKIP_UNITY_BUILD_INCLUSION ON)

# Each file in catalogue/ is one experiment, with its CPU baselines.
file(GLOB experiments CONFIGURE_DEPENDS catalogue/*.cpp)
warpglass_layer(experiments
  SOURCES catalogue.cpp edits.cpp engine.cpp own_kernel_file.cpp planner.cpp ${experiments}
    folders/array_filling.cpp folders/entry.cpp folders/folder.cpp folders/folder_host_code.cpp folders/folder_work.cpp
    folders/formula.cpp folders/kernel_calls.cpp folders/manifest.cpp folders/shipped_folders.cpp
    folders/spec_reader.cpp folders/task_reader.cpp ${CMAKE_CURRENT_BINARY_DIR}/shipped_files.cpp
    programs/array_code.cpp programs/host_code.cpp programs/launch_code.cpp programs/program.cpp programs/recipe.cpp
  USES warpglass_harness warpglass_compiler
  HIDES warpglass_simulator tomlplusplus::tomlplusplus PkgConfig::Muparser)
set_source_files_properties(${experiments} folders/array_filling.cpp
  PROPERTIES COMPILE_OPTIONS "${WARPGLASS_OPTIMIZED};-fopenmp-simd" SKIP_PRECOMPILE_HEADERS ON)
