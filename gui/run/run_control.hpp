#pragma once

#include <QObject>
#include <QThread>

#include "gui/run/offer.hpp"
#include "gui/run/runner.hpp"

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

  /// Asks a remote place what it has. It ends in testPassed(), testFailed() or testCancelled().
  void test(const Place& place);
  void cancelTest();

  /// Abandons any run or test that is under way, and starts this one after it.
  void start(const Place& place, const Request& request);

  /// Stops the run, whose remaining events still arrive.
  void cancel();

  /// Stops the run, ends it now, and drops its remaining events.
  void abandon();

  bool isRunning() const { return running_; }

 signals:
  void offersFound(const std::vector<warpglass::gui::Offer>& offers,
                   const std::optional<warpglass::Place>& suggested);
  void received(const warpglass::Event& event);
  void failed(const warpglass::Message& why);

  /// Comes once for each start(), however the run went.
  void ended();

  void testWaiting(const warpglass::Progress& progress);
  void testPassed(const warpglass::Devices& devices);
  void testFailed(const warpglass::Message& why);
  void testCancelled();

 private:
  /// From the worker: queues `step` for our own thread, where it is dropped if its run was superseded.
  void deliver(int run, std::function<void()> step);

  std::unique_ptr<Runner> runner_;  ///< touched only by the worker
  QThread thread_;
  QObject worker_;  ///< lives on thread_, so that calls queued to it run there
  std::stop_source stop_;
  std::optional<std::stop_source> test_;  ///< while one is under way
  int currentRun_ = 0;
  bool running_ = false;
};

}  // namespace warpglass::gui
