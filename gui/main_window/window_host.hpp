#pragma once

#include <memory>

#include "gui/main_window/main_window.hpp"

namespace warpglass::gui {

/// Owns the session and its main window. Widgets take their words and their measures when they are made, so
/// for another language or size of text it makes a new window for the same session.
class WindowHost : public QObject {
  Q_OBJECT

 public:
  WindowHost(Catalogue catalogue, std::unique_ptr<Runner> runner, const WindowOptions& options);
  ~WindowHost() override;

  /// Do not keep it across a return to the event loop.
  MainWindow& window() const { return *window_; }

  /// Saves what the user changes from now on. Call it once the command line has had its effect.
  void rememberChanges();

 signals:
  /// A new window is about to be shown.
  void renewed(warpglass::gui::MainWindow& window);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void makeWindow();
  void renew();
  void save();

  Session session_;
  QStringList firstRecentFiles_;
  std::optional<WindowOptions> saved_;  ///< absent while nothing is remembered
  std::unique_ptr<MainWindow> window_;
};

}  // namespace warpglass::gui
