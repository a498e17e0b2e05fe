#pragma once

#include <QStringList>
#include <QWidget>

namespace warpglass::gui {

/// Takes files and pictures that are dropped anywhere on a window, its text fields included.
class DropTarget : public QObject {
  Q_OBJECT

 public:
  explicit DropTarget(QWidget* window);

 signals:
  void filesDropped(const QStringList& paths);
  void pictureDropped(const QByteArray& bytes);

 protected:
  bool eventFilter(QObject* receiver, QEvent* event) override;

 private:
  QWidget* window_;
};

}  // namespace warpglass::gui
