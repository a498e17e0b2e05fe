#pragma once

#include <QString>
#include <memory>
#include <optional>
#include <vector>

#include "gui/charts/theme.hpp"
#include "model/events.hpp"

namespace warpglass::gui {

enum class View {
  times,
  sweep,
  launchMap,
  timeline,
  roofline,
  why,
  warps,
  coverage,
  multiprocessors,
  sharing
};

/// Whether the view shows a trace, and so needs no measurements.
constexpr bool isTraced(View view) {
  return view >= View::why;
}

/// Whether it shows a trace alone, with no time beside it.
constexpr bool isUntimed(View view) {
  return view == View::coverage || view == View::sharing;
}

/// Whether it has steps, which can be played and exported as an animation.
constexpr bool isStepped(View view) {
  return view == View::warps || view == View::multiprocessors;
}

/// Whether it shows what the timing model predicts.
constexpr bool isModelled(View view) {
  return view == View::why || view == View::multiprocessors;
}

struct Traced;

enum class Metric { endToEnd, kernel, bandwidth };

/// Of a sweep. The automatic ones draw linear growth as a straight line.
enum class Axes { automatic, linear, logarithmic };

/// Some of a sweep's values, by their positions in it.
struct Zoom {
  std::size_t first = 0;
  std::size_t last = 0;
  bool operator==(const Zoom&) const = default;
};

/// The most runs on one chart.
inline constexpr std::size_t mostCompared = 4;

/// Another run of the same experiment, shown beside a figure's own.
struct Overlay {
  Results results;
  QString name;  ///< if empty, it is named by what sets it apart: card, origin, settings or date
};

/// All that decides what a chart shows. The screen and the exports draw from the same Figure.
struct Figure {
  Results results;
  View view = View::times;
  Metric metric = Metric::endToEnd;
  Theme theme = Theme::light();
  bool running = false;              ///< more measurements are coming, so the results are not "incomplete"
  std::optional<std::size_t> focus;  ///< the measurement whose timeline is shown; by default the most telling
  std::vector<Overlay> overlays = {};         ///< the first is the baseline; a chart shows the first three
  QString name = {};                          ///< of `results`, among overlays; as Overlay::name
  std::shared_ptr<const Traced> traced = {};  ///< for a view that isTraced(); null while the trace is awaited
  std::size_t step = 0;                       ///< which of its moments is shown
  bool awaitsRecording = false;               ///< with no results, Run would measure none either
  bool carriesSource = false;                 ///< an exported PNG or SVG holds the source of an edit

  bool presenting = false;  ///< for the back row: large type, and only the headline, the plot and its origin
  std::optional<std::size_t> revealed = {};  ///< while the room predicts: how many contenders show a result
  QString question = {};                     ///< stands in for the headline while any of them is hidden

  QString title = {};                            ///< the user's own, in place of the headline
  bool allBars = false;                          ///< and not only those of the experiment's main variants
  std::shared_ptr<const Results> previous = {};  ///< the run before the user's last change, if there was one
  Axes axes = Axes::automatic;
  std::optional<Zoom> zoom = {};
  bool leastBytes = false;  ///< the roofline divides by the bytes that the work needs, not those asked for
};

}  // namespace warpglass::gui
