warpglass_layer(export OWN_HEADERS
  SOURCES
    animation.cpp chart_export.cpp exports.cpp gif_writer.cpp opened_file.cpp picture_results.cpp
  USES warpglass_charts
  HIDES Qt6::Svg GIF::GIF)
