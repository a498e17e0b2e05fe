#include "gui/main_window/window_host.hpp"

#include <QApplication>
#include <QIcon>

#include "gui/state/preferences.hpp"
#include "gui/widgets/banner.hpp"
#include "gui/widgets/style.hpp"

namespace warpglass::gui {

WindowHost::WindowHost(Catalogue catalogue, std::unique_ptr<Runner> runner, const WindowOptions& options)
    : session_(std::move(catalogue), std::move(runner), options),
      firstRecentFiles_(options.arrangement.recentFiles) {
  QApplication::setDesktopFileName("warpglass");
  QApplication::setWindowIcon(QIcon(":/icons/warpglass.svg"));
  makeWindow();
  session_.begin();
}

WindowHost::~WindowHost() {
  save();
  window_->removeEventFilter(this);
}

void WindowHost::rememberChanges() {
  saved_ = window_->options();
  saved_->arrangement.recentFiles = firstRecentFiles_;  // a file on the command line was opened all the same
}

bool WindowHost::eventFilter(QObject* watched, QEvent* event) {
  // Not only at the end, since logging out may give the program no notice.
  if (watched == window_.get() && event->type() == QEvent::WindowDeactivate) save();
  return false;
}

void WindowHost::makeWindow() {
  const QString noFont = useLanguageOrEnglish(session_.preferences().language);
  applyZoom(session_.preferences().zoomPercent);
  window_ = std::make_unique<MainWindow>(session_);
  if (!noFont.isEmpty()) window_->banner().showError(noFont);
  window_->installEventFilter(this);
  // Queued, since the menu that asked is one of the things to be replaced.
  connect(window_.get(), &MainWindow::outdated, this, &WindowHost::renew, Qt::QueuedConnection);
}

void WindowHost::renew() {
  if (!window_->isOutdated() || window_->isBusy() || !window_->isVisible()) return;
  save();
  session_.preferences() = window_->options();
  // For a moment there is no window, which must not end the program.
  QApplication::setQuitOnLastWindowClosed(false);
  window_->removeEventFilter(this);
  window_.reset();
  makeWindow();
  session_.work().editor.recheck();
  session_.replay().followSoon(Replay::Cause::browsing);
  emit renewed(*window_);
  window_->show();
  window_->activateWindow();
  QApplication::setQuitOnLastWindowClosed(true);
}

void WindowHost::save() {
  if (!saved_) return;
  const WindowOptions now = window_->options();
  const QString why = saveChanges(*saved_, now);
  if (why.isEmpty()) {
    saved_ = now;
  } else if (!window_->banner().isVisible()) {
    window_->banner().showNote(tr("The settings could not be kept for the next start. %1").arg(why));
  }
}

}  // namespace warpglass::gui
