#pragma once

#include <QLabel>
#include <QTableWidget>
#include <QTextBrowser>

#include "gui/views/page.hpp"

namespace warpglass::gui {

/// A row for each measurement, to sort and to copy, over the details of the current row.
class TablePage : public Page {
  Q_OBJECT

 public:
  TablePage();

  void present(const Scene& scene) override;

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void fill();
  void fitColumns();
  void showDetails();
  void copySelection() const;

  QTableWidget* table_;
  QTextBrowser* details_;
  QLabel* empty_;
  std::shared_ptr<const Results> shown_;
  Theme theme_;
  std::vector<std::string> headings_;
  std::vector<int> widths_;  ///< that each column needs
};

}  // namespace warpglass::gui
