#pragma once

#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QTimer>
#include <functional>

#include "gui/state/notice.hpp"

namespace warpglass::gui {

/// Tells the user something without stopping the lecture.
class Banner : public QFrame {
  Q_OBJECT

 public:
  Banner();

  void tell(const Notice& notice);

  /// These two stay until they are dismissed or replaced.
  void showError(const QString& words);
  void showNote(const QString& words);

  /// Confirms what was asked for, and goes away by itself.
  void showDone(const QString& words);

  /// Adds a button to the words that are shown. It goes when they do.
  void offer(const QString& title, std::function<void()> act);

 private:
  void display(const QString& words, const char* tone);

  QLabel* label_;
  QPushButton* offer_;
  std::function<void()> offered_;
  QTimer expiry_;
};

}  // namespace warpglass::gui
