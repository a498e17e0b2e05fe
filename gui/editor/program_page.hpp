#pragma once

#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPointer>

#include "gui/state/editor_state.hpp"
#include "gui/state/view_state.hpp"
#include "gui/views/page.hpp"

namespace warpglass::gui {

/// The tab with a whole program's calls and output, on which a launch is chosen for the views.
class ProgramPage : public Page {
  Q_OBJECT

 public:
  ProgramPage(EditorState& editor, ViewState& views);

  void present(const Scene& scene) override;

 private:
  void showProgress();
  void showCalls(const Theme& theme);

  EditorState& editor_;
  QPointer<UserProgram> program_;
  std::weak_ptr<const void> listed_;  ///< the folder of the run whose calls are in the list
  bool wasDark_ = false;
  QLabel* status_;
  QListWidget* calls_;
  QPlainTextEdit* output_;
  QLabel* notes_;
  QWidget* launchRow_;
};

}  // namespace warpglass::gui
