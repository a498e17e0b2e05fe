#pragma once

#include <QButtonGroup>
#include <QWidget>

#include "gui/charts/figure.hpp"

namespace warpglass::gui {

/// End to end, kernel time or bandwidth.
class MetricSwitch : public QWidget {
  Q_OBJECT

 public:
  /// Without `bandwidth`, the kernel time stands in for it.
  explicit MetricSwitch(Metric initial, bool bandwidth = true);

  Metric chosen() const { return static_cast<Metric>(metrics_->checkedId()); }
  void choose(Metric metric);

 signals:
  void changed();

 private:
  QButtonGroup* metrics_;
};

}  // namespace warpglass::gui
