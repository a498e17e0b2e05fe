#pragma once

#include "gui/charts/line_style.hpp"
#include "gui/charts/point_details.hpp"

namespace warpglass::gui {

/// What the Sweep chart shows, before it has a size. Each `x` is a fraction of the plot's width.
struct SweepContent {
  struct SweepPoint {
    double x = 0;
    Reading reading;
    QString title;
    Measurement measurement;
  };
  struct Line {
    QString name;
    LineStyle style;
    std::vector<std::vector<SweepPoint>> runs;  ///< with a gap between each and the next; none is empty
  };
  struct Tick {
    double x = 0;
    QString label;
  };
  struct Mark {
    double x = 0;
    QString label;
    bool isCrossover = false;  ///< of the lines that are shown
  };

  explicit SweepContent(const Figure& figure);

  Captions captions;
  Quantity quantity = Quantity::seconds;
  Axis axis = Axis::linear(1);
  QString xTitle;
  QString yTitle;
  bool categories = false;
  double peak = 0;  ///< zero when none is marked
  Zoom shown;       ///< of all the values, those that have ticks
  std::vector<Tick> ticks;
  std::vector<Line> lines;
  std::vector<Mark> marks;  ///< from left to right
};

}  // namespace warpglass::gui
