#pragma once

#include <QComboBox>
#include <QLabel>

#include "gui/pages/code_view.hpp"
#include "gui/pages/page.hpp"

namespace warpglass::gui {

/// The kernel file that a variant runs, as it was compiled into this program.
class SourcePage : public Page {
  Q_OBJECT

 public:
  SourcePage();

  void present(const Scene& scene) override;
  QWidget* controls() override { return variant_; }

 private:
  struct Entry {
    QString variant;
    QString title;
    KernelUsed kernel;  ///< with no hash until it has run

    bool operator==(const Entry&) const = default;
  };

  static std::vector<Entry> entriesOf(const Scene& scene);
  void showChosen();

  QComboBox* variant_;
  QLabel* caption_;
  QLabel* warning_;
  CodeView* code_;
  std::vector<Entry> entries_;
  QString shown_;  ///< the file and kernel in code_
};

}  // namespace warpglass::gui
