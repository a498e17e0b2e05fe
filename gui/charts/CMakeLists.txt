warpglass_layer(charts OWN_HEADERS
  SOURCES
    axis.cpp chart_layer.cpp chart_view.cpp contrast.cpp coverage_plot.cpp drawing.cpp launch_map_plot.cpp
    line_style.cpp memory_rows.cpp mode_grid_plot.cpp plot.cpp point_details.cpp provenance.cpp
    roofline_content.cpp roofline_plot.cpp sheet.cpp shown_runs.cpp sweep_content.cpp sweep_plot.cpp
    theme.cpp timeline_plot.cpp times_marks.cpp times_plot.cpp times_rows.cpp times_panels.cpp traced.cpp
    warp_panel.cpp warps_plot.cpp waves_panel.cpp why_evidence.cpp why_plot.cpp
    coverage_details.cpp multiprocessors_plot.cpp scheduler_panel.cpp sharing_plot.cpp
    chart_view.hpp
  USES warpglass_translation warpglass_model warpglass_report warpglass_explain Qt6::Widgets
  HIDES Qt6::Charts)
set_target_properties(warpglass_charts PROPERTIES AUTOMOC ON)
target_precompile_headers(warpglass_charts PRIVATE
  <algorithm> <filesystem> <functional> <map> <set> <variant> <QCoreApplication> <QPainter> <QWidget>)
