#include "gui/state/job_queue.hpp"

#include <QCoreApplication>
#include <utility>

namespace warpglass::gui {

void JobQueue::Job::post(std::function<void()> act) const {
  const std::scoped_lock lock(queue.mutex_);
  queue.posted_.emplace_back(std::move(act), stop);
  QCoreApplication::postEvent(&queue, new QEvent(QEvent::User));
}

JobQueue::~JobQueue() {
  drop();
}

void JobQueue::add(Work work, std::stop_token stop) {
  if (!thread_.joinable()) thread_ = std::jthread(std::bind_front(&JobQueue::work, this));
  const std::scoped_lock lock(mutex_);
  jobs_.emplace_back(std::move(work), std::move(stop));
  changed_.notify_all();
}

void JobQueue::replace(Work work) {
  drop();
  add(std::move(work));
}

void JobQueue::drop() {
  std::exchange(wanted_, {}).request_stop();
}

void JobQueue::wait() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return jobs_.empty(); });
}

void JobQueue::customEvent(QEvent*) {
  std::unique_lock lock(mutex_);
  const auto [act, stop] = std::move(posted_.front());
  posted_.pop_front();
  lock.unlock();
  // Jobs are dropped on this thread, so here one that was dropped is always known as such.
  if (!stop.stop_requested()) act();
}

void JobQueue::work(const std::stop_token& ended) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, ended, [this] { return !jobs_.empty(); })) {
    const auto [next, stop] = std::move(jobs_.front());
    lock.unlock();
    if (!stop.stop_requested()) next({*this, stop});
    lock.lock();
    jobs_.pop_front();
    changed_.notify_all();
  }
}

}  // namespace warpglass::gui
