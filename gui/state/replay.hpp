#pragma once

#include "gui/state/workspace.hpp"

namespace warpglass::gui {

/// For the typed fields of a form that holds this request.
RecordedValues recordedValues(const Recording& recording, const Experiment& experiment, const Request& form);

/// While a recording is chosen under "Run on", keeps the results in step with the form. It reads in the
/// background, so that neither the window nor a run is held up. What the recording lacks is predicted, as is
/// a request's edit.
class Replay : public QObject {
  Q_OBJECT

 public:
  /// Why the recording is looked at again.
  enum class Cause { browsing, edit, typing, run };

  Replay(Workspace& work, const RunControl& control);

  void followSoon(Cause cause);
  /// For Run. Needs a chosen recording.
  void play(const Request& request);

 signals:
  void played();
  void failed(const warpglass::Message& why);
  /// The chart does not follow the form, because these settings can be neither replayed nor predicted.
  void missing(const warpglass::Request& asked, const std::optional<warpglass::Request>& nearest);
  /// The same, because its results were opened from a file, and only Run may replace them.
  void keptFile();
  /// Neither of those two holds any longer.
  void cleared();

 private:
  void follow();
  void drop();
  /// Whether its predictions are in the store already, or on their way.
  bool hasPredicted(const Request& request) const;
  void lookUp(const Request& request);
  void take(const Results& results);
  void findValues();

  Workspace& work_;
  const RunControl& control_;
  Cause cause_ = Cause::browsing;
  std::optional<Request> predicting_;  ///< whose results are still arriving
  QTimer pause_;
  JobQueue jobs_;
};

}  // namespace warpglass::gui
