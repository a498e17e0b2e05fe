#pragma once

#include <QWidget>

#include "experiments/programs/program.hpp"
#include "gui/state/session.hpp"

namespace warpglass::gui {

class MetricSwitch;
class PageTabs;

/// The tabs with every view, above the strips that say something of them. A new view is added in its
/// constructor.
class ViewArea : public QWidget {
  Q_OBJECT

 public:
  /// `strip` goes just under the tabs, and `banner` at the bottom.
  ViewArea(Session& session, QWidget* banner, QWidget* strip);

  void present(const Scene& scene);

 signals:
  /// The user wants to save it.
  void programChosen(const warpglass::SavedProgram& program);

 private:
  QWidget* makeRecordingNotice();

  Session& session_;
  PageTabs* tabs_;
  MetricSwitch* metric_;
  MetricSwitch* rooflineMetric_;
};

}  // namespace warpglass::gui
