warpglass_layer(tasks SOURCES exercises.cpp USES warpglass_explain)

set(folder ${PROJECT_SOURCE_DIR}/resources/exercises)
file(GLOB exercises CONFIGURE_DEPENDS ${folder}/*.cu)
set_source_files_properties(exercises.cpp PROPERTIES
  COMPILE_DEFINITIONS EXERCISES="${folder}"
  OBJECT_DEPENDS "${exercises}")
