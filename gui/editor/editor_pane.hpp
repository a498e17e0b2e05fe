#pragma once

#include <QFrame>

#include "gui/editor/code_editor.hpp"
#include "gui/editor/test_list.hpp"
#include "gui/state/editor_state.hpp"

class QLabel;
class QListWidget;
class QPushButton;

namespace warpglass::gui {

/// The editor, with what the compiler and the tracer say of its text. It stands beside the tabs.
class EditorPane : public QFrame {
  Q_OBJECT

 public:
  explicit EditorPane(EditorState& state);

  /// `timing` says whether and how a GPU has timed this very text.
  void present(const Theme& theme, bool running, const QString& timing);

  /// The width at which the editor has room for 80 columns.
  int roomyWidth() const;

 signals:
  void runPressed();
  void compilerWanted();

 private:
  void showDraft();
  void showReport();
  void askToSave();
  void layOut();
  QPushButton* makeCommand(const char* name, const QString& title, const QString& help,
                           const std::function<void()>& act);

  EditorState& state_;
  QLabel* title_;
  QLabel* task_;
  QLabel* hint_;
  QPushButton* showHint_;
  CodeEditor* code_;
  QLabel* status_;
  QLabel* predicted_;
  QLabel* timing_;
  TestList* tests_;
  QListWidget* remarks_;
  QPushButton* getCompiler_;
  QPushButton* compile_;
  QPushButton* run_;
  QPushButton* revert_;
  QPushButton* discard_;
};

}  // namespace warpglass::gui
