#pragma once

#include <QTemporaryDir>
#include <atomic>

#include "gui/main_window/main_window.hpp"
#include "gui/widgets/style.hpp"

namespace warpglass::gui {

/// Runs the real engine on the CPU, so that a test goes the same way on every machine, and can stage
/// what is otherwise a matter of timing or hardware.
class StagedRunner : public Runner {
 public:
  struct Stage {
    std::vector<GpuInfo> gpus;         ///< offered, though never used
    std::atomic<bool> hold = false;    ///< the next run waits for a stop after its first measurement
    std::atomic<bool> refuse = false;  ///< the next run is refused
    std::atomic<int> stopsSeen = 0;    ///< by runs that were held
    std::atomic<int> lastDevice = -1;
  };

  explicit StagedRunner(Stage& stage) : stage_(stage) {}

  Devices devices(const Backend& backend, const Sink& waiting, const std::stop_token& stop) override;
  void run(const Backend& backend, const Request& request, const Sink& sink,
           const std::stop_token& stop) override;

 private:
  Stage& stage_;
  std::unique_ptr<Runner> real_ = makeRunner(standard_catalogue());
};

/// A shown window, worked by clicks and keys. A missing widget or a wait in vain throws.
class WindowDriver {
  std::unique_ptr<Session> session_;
  std::unique_ptr<MainWindow> owned_;

 public:
  /// With no backend, the window chooses as it does for a user.
  explicit WindowDriver(std::unique_ptr<Runner> runner, const std::optional<Backend>& backend = Backend{},
                        const QString& historyFolder = {});
  WindowDriver(std::unique_ptr<Runner> runner, const WindowOptions& options);
  explicit WindowDriver(StagedRunner::Stage& stage) : WindowDriver(std::make_unique<StagedRunner>(stage)) {}

  /// Works a window that someone else owns, and has shown.
  explicit WindowDriver(MainWindow& shown);

  /// The visible widget of this name.
  template <class Widget = QWidget>
  Widget* find(const QString& name) {
    auto* widget = dynamic_cast<Widget*>(visible(name));
    if (widget == nullptr) throw std::runtime_error("Nothing visible is named " + name.toStdString());
    return widget;
  }

  /// Null if there is none.
  QWidget* visible(const QString& name);

  /// What a label says; nothing if it is hidden.
  QString text(const QString& name);

  void click(const QString& name);
  void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
  void type(const QString& parameter, const QString& words);
  void pick(const QString& name, int index);
  void pick(const QString& parameter, const QString& id);
  void chooseExperiment(const QString& id);
  void chooseBackend(const QString& words);
  void chooseTab(const QString& title);
  void chooseFromMenu(const QString& button, Qt::Key mnemonic);
  void answerPicker(const QString& path);

  /// Clicks Run and waits for the end.
  void run();
  static void waitUntil(const std::function<bool()>& done);
  void waitForEnd();
  Results results() const { return window.session().figure().results; }

  MainWindow& window;

 private:
  void waitUntilReady();
};

/// Keeps the test and its child programs out of the user's settings and history, and the file pickers
/// within reach of its keys.
void isolateSettings(const QTemporaryDir& folder);

}  // namespace warpglass::gui
