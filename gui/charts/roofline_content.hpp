#pragma once

#include "gui/charts/line_style.hpp"
#include "gui/charts/plot.hpp"
#include "report/roofline.hpp"

namespace warpglass::gui {

/// What the Roofline view shows, before it has a size. It keeps no reference to the figure.
struct RooflineContent {
  struct Dot {
    QString name;
    QString value;
    double intensity = 0;
    double rate = 0;
    LineStyle style;
    QStringList details;
    bool hidden = false;
  };

  explicit RooflineContent(const Figure& figure);

  QColor colorOf(const Roof& roof) const;
  Qt::PenStyle dashOf(const Roof& roof) const;

  Theme theme;
  bool presenting;
  bool hiding = false;  ///< some dot
  Captions captions;
  bool hasArithmetic = false;
  bool byRequests = false;  ///< some dots are placed by the bytes that their kernels ask for
  QString time;             ///< that the rates go by
  std::vector<Roof> roofs;  ///< of the figure's own run
  std::optional<double> ridge;
  std::vector<Dot> dots;
};

}  // namespace warpglass::gui
