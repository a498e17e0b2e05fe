#pragma once

#include <QFrame>
#include <QLabel>
#include <QTimer>

namespace warpglass::gui {

/// Tells the user something without stopping the lecture.
class Banner : public QFrame {
  Q_OBJECT

 public:
  Banner();

  /// These two stay until they are dismissed or replaced.
  void showError(const QString& words);
  void showNote(const QString& words);

  /// Confirms what was asked for, and goes away by itself.
  void showDone(const QString& words);

 private:
  void display(const QString& words, const char* tone);

  QLabel* label_;
  QTimer expiry_;
};

}  // namespace warpglass::gui
