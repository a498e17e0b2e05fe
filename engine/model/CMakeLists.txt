warpglass_layer(model
  SOURCES
    analysis.cpp card.cpp card_file.cpp occupancy.cpp
    encoding.cpp events.cpp files.cpp json_decode.cpp json_encode.cpp json_parse.cpp launch.cpp machine.cpp measurement.cpp
    message.cpp names.cpp parse.cpp program_report.cpp program_settings.cpp backend.cpp request.cpp results_file.cpp results_writer.cpp spec.cpp
    sweep.cpp text.cpp units.cpp value.cpp
  USES warpglass_platform fmt::fmt nlohmann_json::nlohmann_json
  HIDES ICU::i18n ICU::uc)
set_source_files_properties(events.cpp PROPERTIES COMPILE_DEFINITIONS WARPGLASS_VERSION="${PROJECT_VERSION}")

