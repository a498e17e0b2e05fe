warpglass_kernels(warpglass_wrong_kernels wrong_kernel_files wrong_kernels.cu)
warpglass_test(catalogue SOURCES catalogue_test.cpp USES warpglass_test_support)
warpglass_test(patterns SOURCES patterns_test.cpp USES warpglass_test_support warpglass_explain)
warpglass_test(programs SOURCES programs_test.cpp USES warpglass_test_support)
target_compile_definitions(test_programs PRIVATE WARPGLASS_CLI="$<TARGET_FILE:warpglass-cli>"
  WARPGLASS_NVCC="${CMAKE_CUDA_COMPILER}")
add_dependencies(test_programs warpglass-cli)
warpglass_test(engine SOURCES engine_test.cpp USES warpglass_test_support)
warpglass_test(attaching SOURCES attaching_test.cpp USES warpglass_test_support)
warpglass_test(gpu SOURCES gpu_test.cpp USES warpglass_test_support warpglass_wrong_kernels)

# Its thousands of tiny runs would otherwise spend their time in OpenMP's spinning.
set_property(TEST engine attaching APPEND PROPERTY ENVIRONMENT OMP_WAIT_POLICY=passive)
