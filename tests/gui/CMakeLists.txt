add_subdirectory(charts)

add_library(warpglass_window_driver STATIC window_driver.cpp)
target_link_libraries(warpglass_window_driver PUBLIC warpglass_window Qt6::Test)
target_compile_options(warpglass_window_driver PRIVATE -O0)
target_precompile_headers(warpglass_window_driver PRIVATE
  <QComboBox> <QLabel> <QLineEdit> <QMenu> <QPushButton> <QTest> <filesystem> <stop_token> <variant>)

warpglass_test(session SOURCES session_test.cpp USES warpglass_state)
warpglass_test(window SOURCES window_test.cpp USES warpglass_window_driver)
warpglass_test(window_compare SOURCES compare_test.cpp USES warpglass_window_driver)
warpglass_test(window_edit SOURCES edit_test.cpp USES warpglass_window_driver)
warpglass_test(window_files SOURCES files_test.cpp USES warpglass_window_driver)
warpglass_test(window_folders SOURCES folders_test.cpp USES warpglass_window_driver warpglass_lessons)
warpglass_test(window_kept_work SOURCES kept_work_test.cpp USES warpglass_window_driver)
warpglass_test(window_cuda_file SOURCES cuda_file_test.cpp USES warpglass_window_driver)
warpglass_test(window_backends SOURCES backends_test.cpp USES warpglass_window_driver)
warpglass_test(window_preferences SOURCES preferences_test.cpp USES warpglass_window_driver)
warpglass_test(window_views SOURCES views_test.cpp USES warpglass_window_driver)
warpglass_test(window_warps SOURCES warps_test.cpp USES warpglass_window_driver)
warpglass_test(window_why SOURCES why_test.cpp USES warpglass_window_driver)

# QtTest has clicks and keys only where it is parsed together with Qt Widgets.
set_target_properties(test_window test_window_compare test_window_files test_window_cuda_file test_window_backends test_window_views
  test_window_edit test_window_folders test_window_kept_work test_window_preferences test_window_warps test_window_why PROPERTIES PRECOMPILE_HEADERS_REUSE_FROM warpglass_window_driver)
foreach(test test_window_edit test_window_files test_window_folders test_window_kept_work test_window_preferences test_window_warps)
  target_compile_definitions(${test} PRIVATE WARPGLASS_PROGRAM="$<TARGET_FILE:warpglass>")
  add_dependencies(${test} warpglass)
endforeach()

add_subdirectory(translation)
add_subdirectory(lessons)

# A test's window looks for the runtime of whole programs beside the test's own folder.
file(CREATE_LINK ../lib ${PROJECT_BINARY_DIR}/tests/lib SYMBOLIC)
if(WARPGLASS_CUDA)
  add_dependencies(warpglass warpglass-runtime)
  add_dependencies(test_window_cuda_file warpglass-runtime)
endif()
