#pragma once

#include <optional>
#include <vector>

#include "explain/why.hpp"
#include "gui/charts/drawing.hpp"
#include "gui/charts/theme.hpp"

namespace warpglass::gui {

/// The panel beneath the Why view's bars: source lines on the left, and the launch's counts on the right.
class WhyEvidence {
 public:
  /// `unit` is the one that sets the time, or that the faster of two kernels relieves. `rows` is the most
  /// that either side may have.
  WhyEvidence(const std::vector<explain::PredictedKernel>& kernels, Unit unit, std::size_t rows,
              const Theme& theme);

  double height() const;
  /// Returns false if the box is too narrow. The counts would give a result away, so they can be left out.
  bool arrange(const QRectF& box, bool showsCounts, Drawing& drawing) const;

 private:
  struct SourceRow {
    QString text;
    QColor color;
  };
  struct CountRow {
    QString name;
    QString value;
    bool matters = false;
  };

  void addDifference(const std::vector<explain::PredictedKernel>& kernels, std::size_t rows);
  void addCostlyLines(const explain::PredictedKernel& kernel, std::size_t rows);
  void addCounts(const std::vector<explain::PredictedKernel>& kernels, Unit unit, std::size_t rows);

  Theme theme_;
  bool isOneKernel_;
  QString sourceTitle_;
  std::vector<SourceRow> source_;
  std::vector<CountRow> counts_;
};

}  // namespace warpglass::gui
