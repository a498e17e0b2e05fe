#pragma once

#include <QWidget>

#include "gui/state/forms.hpp"

class QLabel;
class QStackedWidget;

namespace warpglass::gui {

class ExperimentList;
class SettingsForm;

/// The list of experiments over the chosen one's form.
class SideBar : public QWidget {
  Q_OBJECT

 public:
  /// The widgets of `foot` stay in sight below the form.
  SideBar(Forms& forms, const QList<QWidget*>& foot);

  /// Chooses the next experiment for 1, and the previous for -1.
  void step(int direction);
  /// Puts the cursor in the form's first field that has an error.
  void focusError();

 signals:
  void submitted();

 private:
  void makePage(const std::string& id);
  void fillList();
  void showChosen();

  Forms& forms_;
  ExperimentList* list_;
  QStackedWidget* stack_;
  QLabel* noForm_;  ///< stands in for the form of an extra
  std::map<std::string, SettingsForm*> pages_;
};

}  // namespace warpglass::gui
