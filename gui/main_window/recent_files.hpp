#pragma once

#include <QMenu>

namespace warpglass::gui {

/// The menu of the last few files that were opened or saved.
class RecentFiles : public QMenu {
  Q_OBJECT

 public:
  /// It keeps the list in `paths`.
  RecentFiles(QWidget* window, QStringList& paths);

  /// The newest first.
  const QStringList& paths() const { return paths_; }

  void add(const QString& path);

 signals:
  void chosen(const QString& path);

  /// A file was chosen that is gone. It has left the list.
  void missing(const QString& path);

 private:
  void setPaths(const QStringList& paths);
  void fill();
  void choose(const QString& path);

  QStringList& paths_;
};

}  // namespace warpglass::gui
