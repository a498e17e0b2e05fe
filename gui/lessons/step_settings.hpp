#pragma once

#include <QFrame>
#include <QTimer>

#include "gui/lessons/lesson.hpp"
#include "gui/state/form_state.hpp"

class QBoxLayout;

namespace warpglass::gui {

class SettingsForm;

/// The form of a step's experiment, for "what if" in the middle of a lesson.
class StepSettings : public QFrame {
  Q_OBJECT

 public:
  explicit StepSettings(const Catalogue& catalogue);

  void load(const Setup& setup);
  void setMachine(const Machine& machine);
  void offer(const RecordedValues& values);
  void focusFirstField();

  /// So that no changed() comes for what was typed just now.
  void dropTyping() { pause_.stop(); }

 signals:
  /// When the user pauses or presses Enter, and the form is legal.
  void changed(const warpglass::gui::Setup& setup);
  void restoreChosen();

 private:
  void submit();

  const Catalogue& catalogue_;
  Setup setup_;
  QBoxLayout* column_;
  FormState* state_ = nullptr;
  SettingsForm* form_ = nullptr;
  QTimer pause_;
};

}  // namespace warpglass::gui
