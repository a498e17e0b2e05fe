#include "gui/main_window/recent_files.hpp"

#include <QFileInfo>

#include "gui/translation/text.hpp"

namespace warpglass::gui {

RecentFiles::RecentFiles(QWidget* window, QStringList& paths) : QMenu(window), paths_(paths) {
  setPaths(paths);
  setObjectName("recentMenu");
  setToolTipsVisible(true);
  connect(this, &QMenu::aboutToShow, this, &RecentFiles::fill);
}

void RecentFiles::setPaths(const QStringList& paths) {
  constexpr qsizetype most = 8;
  paths_ = paths;
  paths_.removeIf([](const QString& path) { return !path.startsWith('/'); });
  paths_.removeDuplicates();
  paths_ = paths_.mid(0, most);
}

void RecentFiles::add(const QString& path) {
  // A pipe, or a picture that was dropped as data, cannot be opened again.
  if (isRegularFile(path)) setPaths(QStringList(absoluteName(path)) + paths_);
}

void RecentFiles::fill() {
  clear();
  const auto plain = [this](const QString& words) {
    // A menu takes & for a mnemonic, and what follows a tab for a key.
    return fontMetrics()
        .elidedText(words.simplified(), Qt::ElideMiddle, fontMetrics().averageCharWidth() * 40)
        .replace('&', "&&");
  };
  for (const QString& path : paths_) {
    const QFileInfo file(path);
    const QString title =
        QString("&%1  %2  ·  %3")
            .arg(QString::number(actions().size() + 1), plain(file.fileName()), plain(file.path()));
    addAction(title, this, [this, path] { choose(path); })->setToolTip(plainTip(path));
  }
  if (paths_.isEmpty()) addAction(tr("No recent files"))->setEnabled(false);
}

void RecentFiles::choose(const QString& path) {
  if (fileExists(path)) return emit chosen(path);
  paths_.removeAll(path);
  emit missing(path);
}

}  // namespace warpglass::gui
