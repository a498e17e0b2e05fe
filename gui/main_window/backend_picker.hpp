#pragma once

#include "gui/state/backend_list.hpp"
#include "gui/widgets/controls.hpp"

namespace warpglass::gui {

class RemoteDialog;

/// "Run on".
class BackendPicker : public Picker {
  Q_OBJECT

 public:
  BackendPicker(BackendList& backends, RunControl& control);

 private:
  void fill();
  void activate(int row);
  void askForRecording();
  void showDialog();

  BackendList& backends_;
  RunControl& control_;
  RemoteDialog* dialog_ = nullptr;
};

}  // namespace warpglass::gui
