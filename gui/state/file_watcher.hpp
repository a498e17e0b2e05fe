#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace warpglass::gui {

/// Says when any of some files has been saved, however an editor does that.
class FileWatcher : public QObject {
  Q_OBJECT

 public:
  FileWatcher();

  void watch(const QStringList& files);

 signals:
  void changed();

 private:
  /// Returns the files' sizes and dates. An editor that saves by renaming ends the watch on a file, so their
  /// folders are watched too, and the watches are renewed.
  QString renew();

  QStringList files_;
  QString stamps_;
  QFileSystemWatcher watcher_;
  QTimer settle_;
};

}  // namespace warpglass::gui
