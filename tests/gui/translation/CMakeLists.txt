warpglass_test(language SOURCES language_test.cpp USES warpglass_window_driver)
set_target_properties(test_language PROPERTIES PRECOMPILE_HEADERS_REUSE_FROM warpglass_window_driver)
target_compile_definitions(test_language PRIVATE
  WARPGLASS_PROGRAM="$<TARGET_FILE:warpglass>" WARPGLASS_CLI="$<TARGET_FILE:warpglass-cli>")
add_dependencies(test_language warpglass warpglass-cli)

if(WARPGLASS_PYTHON)
  add_test(NAME translations COMMAND ${WARPGLASS_PYTHON} ${PROJECT_SOURCE_DIR}/gui/translation/translations.py check
    --lupdate $<TARGET_FILE:Qt6::lupdate>)
endif()
