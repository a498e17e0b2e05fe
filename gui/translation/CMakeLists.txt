warpglass_layer(translation OWN_HEADERS SOURCES file_names.cpp language.cpp text.cpp USES warpglass_model Qt6::Core HIDES Qt6::Gui)

set(folder ${PROJECT_SOURCE_DIR}/resources/translations)
foreach(code zh_CN)
  set(compiled ${CMAKE_CURRENT_BINARY_DIR}/warpglass_${code}.qm)
  set(sources ${folder}/warpglass_${code}.ts ${folder}/lessons_${code}.ts)
  add_custom_command(OUTPUT ${compiled} DEPENDS ${sources} VERBATIM
    COMMAND Qt6::lrelease -silent -nounfinished ${sources} -qm ${compiled})
  string(APPEND embedded "<file>warpglass_${code}.qm</file>")
  list(APPEND inputs ${compiled})
endforeach()
file(CONFIGURE OUTPUT translations.qrc CONTENT "<RCC><qresource prefix=\"/translations\">${embedded}</qresource></RCC>")
add_custom_command(OUTPUT qrc_translations.cpp DEPENDS ${inputs} ${CMAKE_CURRENT_BINARY_DIR}/translations.qrc VERBATIM
  COMMAND Qt6::rcc --name translations translations.qrc -o qrc_translations.cpp)
target_sources(warpglass_translation PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/qrc_translations.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/qrc_translations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

find_program(WARPGLASS_PYTHON python3)
if(WARPGLASS_PYTHON)
  add_custom_target(update-translations VERBATIM
    COMMAND ${WARPGLASS_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/translations.py update --lupdate $<TARGET_FILE:Qt6::lupdate>)
endif()
