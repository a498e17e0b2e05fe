#pragma once

#include "gui/views/code_view.hpp"

namespace warpglass::gui {

/// A CodeView to type in. It indents, and its font zooms.
class CodeEditor : public CodeView {
  Q_OBJECT

 public:
  CodeEditor();

  /// Puts the cursor at the kernel of this name, in a text that has just been replaced.
  void startAt(const QString& kernel);
  void goToLine(int line);

  /// By 0, it goes back to the usual size.
  void zoomBy(int points);

 signals:
  void savePressed();

 protected:
  bool event(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;

 private:
  void breakLine();
  void closeBrace();
  void shiftLines(bool right);

  double usualSize_;
};

}  // namespace warpglass::gui
