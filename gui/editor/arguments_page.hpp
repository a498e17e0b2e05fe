#pragma once

#include <QPointer>

#include "gui/state/editor_state.hpp"
#include "gui/views/page.hpp"

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace warpglass::gui {

class ArgumentForm;

/// The tab on which a kernel of the user's file is chosen, and given its arguments and its launch.
class ArgumentsPage : public Page {
  Q_OBJECT

 public:
  explicit ArgumentsPage(EditorState& editor);

  void present(const Scene& scene) override;

 private:
  void showKernels();

  EditorState& editor_;
  QPointer<UserFile> file_;
  QComboBox* kernels_;
  QLineEdit* template_;
  QLabel* guessed_;
  ArgumentForm* form_;
  QPlainTextEdit* printed_;
};

}  // namespace warpglass::gui
