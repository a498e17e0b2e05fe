set(shipped h100 h200)
list(TRANSFORM shipped REPLACE ".+" "${PROJECT_SOURCE_DIR}/resources/recordings/\\0.jsonl.gz")
warpglass_layer(backends
  SOURCES backends.cpp child_process.cpp user_kernels.cpp launch_sampler.cpp launch_timing.cpp predicted_run.cpp
    program_run.cpp record.cpp recorder.cpp
    recorded_points.cpp recording.cpp shipped.cpp remote/command.cpp remote/failure.cpp remote/link.cpp remote/remote.cpp
  USES warpglass_explain
  HIDES ZLIB::ZLIB)
set_source_files_properties(shipped.cpp PROPERTIES
  COMPILE_DEFINITIONS RECORDINGS="${PROJECT_SOURCE_DIR}/resources/recordings"
  OBJECT_DEPENDS "${shipped}")
