#pragma once

#include "gui/state/replay.hpp"

namespace warpglass::gui {

/// Turns the form into runs on the chosen backend, and takes their events.
class Runs : public QObject {
  Q_OBJECT

 public:
  Runs(Workspace& work, RunControl& control, Replay& replay);

  /// Runs the form's settings as one point, as the chosen sweep, or as a launch map. Of a user's file, it
  /// runs its main(), or with none times the chosen kernel.
  void runForm(RunKind kind);
  /// If no backend is known yet, the request waits for one.
  void start(const Request& asked, bool despiteFaults = false);
  void cancel();
  bool isRunning() const;

  /// Makes way for results from a file, which replace those of a run of the same kind.
  void abandonIfLike(const Request& request);

  /// The time of the chosen file's kernel, or why it has none. Nothing unless Run was pressed for this very
  /// launch.
  std::optional<Message> fileTiming() const;

 signals:
  void started();
  void progressed(const warpglass::Progress& progress);
  void cancelling();
  void ended();
  /// Run was answered from a recording.
  void replayed();
  /// Nothing was run, because of a mistake in the form or, with `inSweep`, in the sweep's values.
  void refused(bool inSweep);
  void changed();
  void noticed(const warpglass::gui::Notice& notice);

 private:
  void runProgram();
  void timeFile(bool despiteFaults);
  void endFileTiming(const Message& sentence);
  void receive(const Event& next);
  void tellOfFault(const Measurement& measurement);

  Workspace& work_;
  RunControl& control_;
  Replay& replay_;
  Request running_;  ///< or the last to run
  Backend runningAt_;
  bool runningOnGpu_ = false;
  std::optional<Request> waiting_;
  QTimer redraw_;

  bool isTimingFile_ = false;
  std::shared_ptr<const explain::LaunchSetup> timedSetup_;
  std::optional<Message> fileTiming_;
  JobQueue fileJobs_;
};

}  // namespace warpglass::gui
