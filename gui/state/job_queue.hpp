#pragma once

#include <QObject>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace warpglass::gui {

/// The one way in which the window does work in the background. Jobs run in order on a thread that lasts as
/// long as the queue, and hand their results back with post().
class JobQueue : public QObject {
 public:
  /// What a job has while it runs.
  struct Job {
    JobQueue& queue;
    std::stop_token stop;

    /// Runs `act` on the queue's own thread, unless the job has been dropped by then.
    void post(std::function<void()> act) const;
  };
  /// It must not throw. See failure_of().
  using Work = std::function<void(const Job&)>;

  /// Drops the jobs, and waits for the one that is running.
  ~JobQueue() override;

  void add(Work work) { add(std::move(work), wanted_.get_token()); }
  /// Adds a job that `stop` drops, and drop() does not.
  void add(Work work, std::stop_token stop);
  /// Drops the earlier jobs, and adds this one.
  void replace(Work work);

  /// Jobs that have not begun are skipped, the running one is asked to stop, and nothing more is heard from
  /// any.
  void drop();
  /// Returns once every job has run.
  void wait();

 protected:
  void customEvent(QEvent* event) override;

 private:
  void work(const std::stop_token& ended);

  std::stop_source wanted_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<std::pair<Work, std::stop_token>> jobs_;  ///< the first stays here while it runs
  std::deque<std::pair<std::function<void()>, std::stop_token>> posted_;
  std::jthread thread_;  ///< last, so that it ends before anything else goes
};

}  // namespace warpglass::gui
