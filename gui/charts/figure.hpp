#pragma once

#include "gui/charts/theme.hpp"
#include "model/events.hpp"

namespace warpglass::gui {

enum class View { times, sweep, launchMap, timeline };

enum class Metric { endToEnd, kernel, bandwidth };

/// All that decides what a chart shows. The screen and the exports draw from the same Figure.
struct Figure {
  Results results;
  View view = View::times;
  Metric metric = Metric::endToEnd;
  Theme theme = Theme::light();
  bool running = false;              ///< more measurements are coming, so the results are not "incomplete"
  std::optional<std::size_t> focus;  ///< the measurement whose timeline is shown; by default the most telling
};

}  // namespace warpglass::gui
