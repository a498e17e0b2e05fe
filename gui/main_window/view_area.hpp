#pragma once

#include <QWidget>

#include "gui/state/session.hpp"

namespace warpglass::gui {

class MetricSwitch;
class PageTabs;

/// The tabs with every view, under the strips that say something of them. A new view is added in its
/// constructor.
class ViewArea : public QWidget {
  Q_OBJECT

 public:
  /// `banner` goes at the top, and `strip` just above the tabs.
  ViewArea(Session& session, QWidget* banner, QWidget* strip);

  void present(const Scene& scene);

 private:
  QWidget* makeRecordingNotice();

  Session& session_;
  PageTabs* tabs_;
  MetricSwitch* metric_;
  MetricSwitch* rooflineMetric_;
};

}  // namespace warpglass::gui
