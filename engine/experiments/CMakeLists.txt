warpglass_layer(harness
  SOURCES
    harness/appraise.cpp harness/array_set.cpp harness/copy_trial.cpp harness/gpu_host.cpp harness/job.cpp
    harness/kernel_trial.cpp harness/pilot.cpp harness/pipeline_trial.cpp
    harness/runner.cpp harness/task_trial.cpp harness/workload.cpp
  USES warpglass_cuda warpglass_measure)

# Each file in catalogue/ is one experiment, with its CPU baselines.
file(GLOB experiments CONFIGURE_DEPENDS catalogue/*.cpp)
warpglass_layer(experiments
  SOURCES catalogue.cpp edits.cpp engine.cpp planner.cpp ${experiments}
    programs/array_code.cpp programs/host_code.cpp programs/launch_code.cpp programs/program.cpp programs/recipe.cpp
  USES warpglass_harness warpglass_compiler)
set_source_files_properties(${experiments}
  PROPERTIES COMPILE_OPTIONS "${WARPGLASS_OPTIMIZED};-fopenmp-simd" SKIP_PRECOMPILE_HEADERS ON)
