#pragma once

#include <QListWidget>

#include "gui/charts/theme.hpp"
#include "gui/state/edit_checker.hpp"

namespace warpglass::gui {

/// A task's cases and goals, each with how the text in the editor does on it. With none, it is hidden.
class TestList : public QListWidget {
  Q_OBJECT

 public:
  TestList();

  void setNames(const QStringList& names);
  /// With none, the tests stand untried.
  void showOutcomes(const std::vector<EditReport::Test>& tests);
  void setTheme(const Theme& theme);

 signals:
  void lineChosen(int line);

 private:
  void fill();

  QStringList names_;
  std::vector<EditReport::Test> tests_;
  Theme theme_ = Theme::light();
};

}  // namespace warpglass::gui
