#include "gui/state/file_watcher.hpp"

#include <QDateTime>
#include <QFileInfo>
#include <utility>

#include "gui/translation/file_names.hpp"

namespace warpglass::gui {

FileWatcher::FileWatcher() {
  settle_.setSingleShot(true);
  settle_.setInterval(150);
  connect(&watcher_, &QFileSystemWatcher::fileChanged, this, [this] { settle_.start(); });
  connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
    if (!settle_.isActive()) settle_.start();
  });
  connect(&settle_, &QTimer::timeout, this, [this] {
    if (const QString now = renew(); std::exchange(stamps_, now) != now) emit changed();
  });
}

void FileWatcher::watch(const QStringList& files) {
  if (std::exchange(files_, files) != files) stamps_ = renew();
}

QString FileWatcher::renew() {
  QString stamps;
  for (const QString& name : files_) {
    const QFileInfo file(name);
    for (const QString& each : {name, file.absolutePath()}) {
      if (QFileInfo::exists(each) && !(watcher_.files() + watcher_.directories()).contains(each))
        watcher_.addPath(each);
    }
    std::error_code absent;
    stamps += QString("%1@%2@%3 ")
                  .arg(std::filesystem::file_size(toPath(name), absent))
                  .arg(std::filesystem::last_write_time(toPath(name), absent).time_since_epoch().count())
                  .arg(file.metadataChangeTime().toMSecsSinceEpoch());
  }
  return stamps;
}

}  // namespace warpglass::gui
