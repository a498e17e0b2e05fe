#pragma once

#include <QStackedWidget>
#include <map>

#include "gui/form/experiment_list.hpp"
#include "gui/form/settings_form.hpp"

namespace warpglass::gui {

/// The list of experiments over the chosen one's form. Each form is kept, and with it whatever was typed.
class SideBar : public QWidget {
  Q_OBJECT

 public:
  /// `foot` stays in sight below the form.
  SideBar(const Catalogue& catalogue, QWidget* foot);

  const std::string& experiment() const { return current_; }

  /// These three are null for an experiment that came from a file, and that the catalogue lacks.
  const Experiment* chosen() const { return lookUp(current_); }
  const ExperimentSpec* spec() const;
  SettingsForm* form() const;

  /// Switches to the request's experiment and fills in its form. `title` names one that we lack.
  void load(const Request& request, const std::string& title);

  /// Switches to an experiment of the catalogue, and leaves its form as it is.
  void turnTo(const std::string& experiment);

  /// Adds a widget just above the foot.
  void addAboveFoot(QWidget* widget);

  void step(int direction) { list_->step(direction); }
  void setMachine(const std::optional<Machine>& machine);

 signals:
  void experimentChanged();
  void edited();
  void typed();
  void submitted();

 private:
  const Experiment* lookUp(const std::string& id) const;
  void choose(const QString& id);

  Catalogue catalogue_;
  std::optional<Machine> machine_;
  std::string current_;
  ExperimentList* list_;
  QStackedWidget* stack_;
  std::map<std::string, QWidget*> pages_;
};

}  // namespace warpglass::gui
