#pragma once

#include <QMenu>

#include "gui/state/editor_state.hpp"

namespace warpglass::gui {

/// Opens the user's files, copies of teaching kernels, exercises and kept edits.
class KernelsMenu : public QMenu {
  Q_OBJECT

 public:
  KernelsMenu(QWidget* window, EditorState& editor, const Forms& forms);

 signals:
  void fileChosen(const QString& path);

 private:
  void askForFile();
  void fill();

  EditorState& editor_;
  const Forms& forms_;
  QMenu* copies_ = nullptr;
  QMenu* drafts_ = nullptr;
};

}  // namespace warpglass::gui
