#pragma once

#include <QObject>

#include "gui/state/backend_option.hpp"
#include "gui/state/job_queue.hpp"
#include "gui/state/runner.hpp"

namespace warpglass::gui {

/// Drives a Runner on a worker thread. Every call returns at once, and every signal comes on the caller's
/// thread. Only the destructor waits, for the sample that is under way.
class RunControl : public QObject {
  Q_OBJECT

 public:
  explicit RunControl(std::unique_ptr<Runner> runner);
  ~RunControl() override;

  /// Asks what this computer has, and where a request had best run. The answer is offersFound().
  void findOffers(const std::optional<Request>& request);

  /// Readies this computer's GPU while the user is still reading the form.
  void warmUp();

  /// Asks a remote backend what it has. It ends in testPassed(), testFailed() or testCancelled().
  void test(const Backend& backend);
  void cancelTest();

  /// Abandons any run or test that is under way, and starts this one after it.
  void start(const Backend& backend, const Request& request);

  /// Stops the run, whose remaining events still arrive.
  void cancel();

  /// Stops the run, ends it now, and drops its remaining events.
  void abandon();

  bool isRunning() const { return run_.has_value(); }

 signals:
  void offersFound(const std::vector<warpglass::gui::BackendOption>& offers,
                   const std::optional<warpglass::Backend>& suggested);
  void received(const warpglass::Event& event);
  void failed(const warpglass::Message& why);

  /// Comes once for each start(), however the run went.
  void ended();

  void testWaiting(const warpglass::Progress& progress);
  void testPassed(const warpglass::Devices& devices);
  void testFailed(const warpglass::Message& why);
  void testCancelled();

 private:
  std::unique_ptr<Runner> runner_;        ///< touched only by the jobs
  std::stop_source stop_;                 ///< ends the run
  std::optional<std::stop_source> run_;   ///< while one is under way; drops its events
  std::optional<std::stop_source> test_;  ///< while one is under way
  JobQueue jobs_;
};

}  // namespace warpglass::gui
