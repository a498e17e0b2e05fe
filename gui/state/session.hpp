#pragma once

#include "gui/export/opened_file.hpp"
#include "gui/state/run_history.hpp"
#include "gui/state/runs.hpp"
#include "gui/state/warp_tracer.hpp"
#include "gui/state/window_options.hpp"

namespace warpglass::gui {

/// The application's state, with no widgets. A window shows it and sends it commands, and can be replaced at
/// any time without losing any of it.
class Session : public QObject {
  Q_OBJECT

 public:
  Session(Catalogue catalogue, std::unique_ptr<Runner> runner, const WindowOptions& options = {});

  /// Looks for backends and kept drafts. Call it once there is a window to hear of them.
  void begin();

  Workspace& work() { return work_; }
  RunControl& control() { return control_; }
  Replay& replay() { return replay_; }
  Runs& runs() { return runs_; }
  RunHistory& history() { return history_; }
  WarpTracer& tracer() { return tracer_; }

  /// The theme, the language, the recent files and the like. The workspace has the rest of the options.
  WindowOptions& preferences() { return options_; }
  /// Those that would start a session as this one is now.
  WindowOptions options() const;
  /// What the choice of theme came to.
  void setTheme(const Theme& theme);

  Scene scene() { return work_.scene(theme_); }
  /// What the chart last in front shows, and so what an export would.
  Figure figure();

  /// Fills in the form and runs it. Its edit, if it has one, opens in the editor.
  void run(const Request& request);
  /// Runs the request, and turns to this view of it.
  void explore(const Request& request, View view, Metric metric);
  void showOpened(const RunGroup& runs);
  /// Changes these settings of the form alone.
  void changeForm(const Params& settings);

  /// Brings the editor and the trace up to date, and emits changed().
  void refresh();

 signals:
  /// scene() may give something else.
  void changed();
  void noticed(const warpglass::gui::Notice& notice);
  /// A line for the foot of the form. Empty words take it away.
  void remarked(const QString& words);

 private:
  void connectParts();
  void followExperiment();
  void useBackend();

  WindowOptions options_;
  Theme theme_;
  bool hasBackend_ = false;
  bool showsProgram_ = false;
  RunControl control_;
  Workspace work_;
  Replay replay_;
  Runs runs_;
  RunHistory history_;
  WarpTracer tracer_;
};

}  // namespace warpglass::gui
