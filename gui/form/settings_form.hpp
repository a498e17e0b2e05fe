#pragma once

#include <QCheckBox>
#include <QPushButton>
#include <QScrollArea>

#include "gui/form/field.hpp"
#include "gui/form/form_check.hpp"

namespace warpglass::gui {

/// One experiment's settings, built from its spec and checked on every key press.
class SettingsForm : public QScrollArea {
  Q_OBJECT

 public:
  explicit SettingsForm(const Experiment& experiment);

  void setMachine(const std::optional<Machine>& machine);
  void load(const Request& request);

  /// Changes these settings alone. Returns those that differed, as `Size 4M`.
  QStringList change(const Params& settings);

  /// Gives typed fields a list of these values, until the machine changes.
  void offer(const std::map<std::string, std::vector<Value>>& values);

  const FormCheck& check() const { return check_; }

  /// Puts the cursor in the first field that has an error.
  void focusError();

 signals:
  /// The user changed a setting. typed() follows if that was by a key, when more may be coming.
  void edited();
  void typed();
  void submitted();

 private:
  Field* makeField(const ParameterSpec& parameter);
  QWidget* makeFolded();
  Field* fieldFor(const std::string& id) const;
  void applyPreset();
  void setUnfolded(bool unfolded);

  void takeEdit();
  void validate();
  void showRemarks();
  void showPlan();
  void showPreset();
  QString echoFor(const Field& field) const;

  Experiment experiment_;
  std::optional<Machine> machine_;
  FormCheck check_;

  Field* preset_ = nullptr;
  Field* seed_ = nullptr;
  std::vector<Field*> fields_;        ///< the parameters', then seed_
  std::vector<QCheckBox*> variants_;  ///< in the order of the spec
  QLabel* error_;                     ///< for errors that have no field
  QLabel* plan_;
  QLabel* notes_;
  QPushButton* fold_;
  QWidget* folded_ = nullptr;
};

}  // namespace warpglass::gui
