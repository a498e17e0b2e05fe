#pragma once

#include <QCheckBox>
#include <QPushButton>
#include <QScrollArea>

#include "gui/main_window/parameter_field.hpp"
#include "gui/state/form_state.hpp"

namespace warpglass::gui {

/// Shows one experiment's settings, with fields built from its spec.
class SettingsForm : public QScrollArea {
  Q_OBJECT

 public:
  /// The state must outlive it.
  explicit SettingsForm(FormState& state);

  /// Puts the cursor in the first field that has an error.
  void focusError();

 signals:
  void submitted();

 private:
  ParameterField* makeField(const ParameterSpec& parameter);
  QWidget* makeFolded();
  ParameterField* fieldFor(const std::string& id) const;
  void setUnfolded(bool unfolded);
  void present();
  void showOffered();
  void showRemarks();
  void showPlan();
  void showPreset();
  QString echoFor(const ParameterField& field) const;

  FormState& state_;
  ParameterField* preset_ = nullptr;
  std::vector<ParameterField*> fields_;  ///< the parameters', then the seed's
  std::vector<QCheckBox*> variants_;     ///< in the order of the spec
  QLabel* error_;                        ///< for errors that have no field
  QLabel* plan_;
  QLabel* notes_;
  QPushButton* fold_;
  QWidget* folded_ = nullptr;
};

}  // namespace warpglass::gui
