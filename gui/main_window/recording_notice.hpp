#pragma once

#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <optional>

#include "model/request.hpp"

namespace warpglass::gui {

/// Says why the chart does not follow the form, and offers the ways on.
class RecordingNotice : public QFrame {
  Q_OBJECT

 public:
  RecordingNotice();

  void showMissing(const ExperimentSpec& spec, const Request& asked, const std::optional<Request>& nearest);

  /// For results from a file, which only Run may replace.
  void showKept();

 signals:
  void nearestChosen(const warpglass::Request& nearest);
  void runHereChosen(const warpglass::Request& asked);

 private:
  void display(const QString& words);

  QLabel* label_;
  QPushButton* useNearest_;
  QPushButton* runHere_;
  Request asked_;
  Request nearest_;
};

}  // namespace warpglass::gui
