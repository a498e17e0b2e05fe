# Built with the tests, whose driver it borrows, but never run by them: its figures depend on the machine.
add_executable(warpglass-window-bench window_bench.cpp)
target_link_libraries(warpglass-window-bench PRIVATE warpglass_window_driver)

# Only on request, to keep the usual build short.
add_executable(warpglass-growth-bench EXCLUDE_FROM_ALL growth_bench.cpp)
target_link_libraries(warpglass-growth-bench PRIVATE warpglass_window_driver)

add_executable(warpglass-accuracy-bench EXCLUDE_FROM_ALL accuracy_bench.cpp)
target_link_libraries(warpglass-accuracy-bench PRIVATE warpglass_accuracy)
