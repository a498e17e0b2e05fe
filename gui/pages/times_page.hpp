#pragma once

#include <QButtonGroup>
#include <QLabel>

#include "gui/pages/page.hpp"

namespace warpglass::gui {

class ChartView;

/// The bar chart, with the switch between its metrics.
class TimesPage : public Page {
  Q_OBJECT

 public:
  TimesPage();

  Metric chosenMetric() const;
  void chooseMetric(Metric chosen);

  void present(const Scene& scene) override;
  QWidget* controls() override { return switch_; }

 signals:
  void metricChanged();

 private:
  ChartView* chart_;
  QLabel* summary_;
  QLabel* noGpu_;
  QWidget* switch_;
  QButtonGroup* metrics_;
};

}  // namespace warpglass::gui
