#pragma once

#include <QDialog>
#include <memory>

#include "gui/state/run_history.hpp"

class QLabel;
class QPushButton;
class QTreeWidget;

namespace warpglass::gui {

/// Earlier runs, to open or to overlay. It is not modal, and deletes itself when it closes.
class HistoryList : public QDialog {
  Q_OBJECT

 public:
  HistoryList(QWidget* parent, std::vector<RunHistory::Entry> entries);

  /// Only runs that can share a chart with these may be overlaid.
  void setShown(std::shared_ptr<const Results> shown);

 signals:
  void openChosen(const QString& path);
  void overlayChosen(const QString& path);

 private:
  void fill();
  const RunHistory::Entry* current() const;
  void followRow();
  void choose(void (HistoryList::*signal)(const QString&));

  std::vector<RunHistory::Entry> entries_;  ///< one for each row
  std::shared_ptr<const Results> shown_;
  QTreeWidget* runs_;
  QLabel* hint_;
  QPushButton* overlay_;
  QPushButton* open_;
};

}  // namespace warpglass::gui
