#pragma once

#include <QLabel>

#include "gui/views/page.hpp"

namespace warpglass::gui {

class ChartView;

/// Any of the chart views.
class ChartPage : public Page {
  Q_OBJECT

 public:
  /// `tools` is a row above the chart, and `beside` stands by the tabs. Either may be null.
  ChartPage(View view, Page* tools, QWidget* beside);

  View view() const { return view_; }

  void present(const Scene& scene) override;
  QWidget* controls() override { return beside_; }

 signals:
  void pointClicked(const warpglass::Measurement& measurement);
  void zoomChosen(warpglass::gui::Zoom zoom);

 private:
  View view_;
  Page* tools_;
  QWidget* beside_;
  ChartView* chart_;
  QLabel* summary_;
  QLabel* noGpu_;
};

}  // namespace warpglass::gui
