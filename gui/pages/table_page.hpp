#pragma once

#include <QLabel>
#include <QTableWidget>

#include "gui/pages/page.hpp"

namespace warpglass::gui {

/// A row for each measurement, to sort and to copy.
class TablePage : public Page {
  Q_OBJECT

 public:
  TablePage();

  void present(const Scene& scene) override;

 private:
  void fill();
  void copySelection() const;

  QTableWidget* table_;
  QLabel* empty_;
  Results shown_;
};

}  // namespace warpglass::gui
