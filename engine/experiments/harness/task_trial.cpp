#include "experiments/harness/task_trial.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

#include "cuda/timeline.hpp"
#include "measure/cpu.hpp"

namespace warpglass {
namespace {

class TaskTrial final : public Trial {
 public:
  TaskTrial(const TaskWork& work, ArraySet& arrays, const std::optional<Rig>& rig)
      : work_(work),
        arrays_(&arrays),
        rig_(rig),
        timeline_(rig ? &rig->gpu : nullptr, work.threads, rig ? work.threads : 0),
        shares_(rig ? &rig->gpu : nullptr, 0, rig ? work.threads : 0) {
    for (int thread = 0; rig && thread < work.threads; ++thread) blas_.push_back(&rig->gpu.blas(thread));
  }

  double run() override { return pass(nullptr); }

  Sample sample() override {
    if (!rig_) return {.total = run()};
    if (has_transfer_steps(arrays_->mode()))
      return {.total = run(), .kernel = cuda::busy_seconds(timeline(), "kernel")};
    // With no copies between the tasks, two events a stream will do, and those hardly slow the pass.
    const double total = pass(&shares_);
    return {.total = total, .kernel = cuda::busy_seconds(shares_.spans(), "kernel")};
  }

  std::vector<Span> timeline() override {
    pass(&timeline_);
    return timeline_.spans();
  }

 private:
  using Queued = std::vector<const Task*>;

  double pass(const cuda::Timeline* noting) {
    if (rig_) rig_->settle();
    return work_.schedule == TaskWork::Schedule::dynamic ? run_dynamic(noting) : run_fixed(noting);
  }

  void begin(const cuda::Timeline* noting) {
    timeline_.begin(noting == &timeline_);
    shares_.begin(noting == &shares_);
  }

  /// Does the tasks whose numbers `next` gives, up to `end`, and waits for them.
  void do_share(int thread, std::size_t end, const auto& next) {
    Queued queued;
    shares_.on_stream(
        thread, "kernel", [] { return ""; },
        [&] {
          for (std::size_t i = next(); i < end; i = next()) start(thread, work_.tasks[i], queued);
        });
    finish(thread, queued);
  }

  /// As `schedule(dynamic)` does, each OpenMP thread takes the next task whenever it comes free.
  double run_dynamic(const cuda::Timeline* noting) {
    std::atomic<std::size_t> next = 0;
    begin(noting);
    const Stopwatch clock;
    on_threads(work_.threads, [&](int thread) {
      if (rig_) rig_->gpu.select();
      do_share(thread, work_.tasks.size(), [&] { return next++; });
    });
    return clock.seconds();
  }

  /// The threads are started before the clock, as OpenMP's are.
  double run_fixed(const cuda::Timeline* noting) {
    std::atomic<int> ready = 0;
    std::atomic<bool> go = false;
    Stopwatch clock;
    const auto share = [&](int thread) {
      std::exception_ptr failure;
      try {
        if (rig_) rig_->gpu.select();
      } catch (...) {
        failure = std::current_exception();
      }
      ++ready;
      while (!go) std::this_thread::yield();
      if (failure) std::rethrow_exception(failure);
      auto range = even_share(std::ssize(work_.tasks), work_.threads, thread);
      do_share(thread, range.second, [&] { return range.first++; });
      return clock.seconds();
    };
    std::vector<std::future<double>> ends;
    try {
      for (int thread = 0; thread < work_.threads; ++thread)
        ends.push_back(std::async(std::launch::async, share, thread));
      while (ready < work_.threads) std::this_thread::yield();
      begin(noting);
    } catch (...) {
      go = true;  // or the threads would wait for ever
      throw;
    }
    clock = {};
    go = true;
    double last_end = 0;
    for (auto& end : ends) last_end = std::max(last_end, end.get());
    return last_end;
  }

  void start(int thread, const Task& task, Queued& queued) {
    const auto label = [&] { return task.label; };
    if (!rig_ || (task.prefers_host && arrays_->mode() != MemoryMode::resident)) {
      if (is_unified(arrays_->mode())) {
        // Attaching is in stream order, so the host may touch the data only once the stream gets there.
        attach(task, cuda::Side::host, thread);
        wait(thread);
      }
      return timeline_.on_thread(thread, "cpu", label, [&] { task.on_host(arrays_->host()); });
    }
    timeline_.on_thread(thread, "call", label, [&] {
      attach(task, cuda::Side::device, thread);
      transfer(task, cuda::Side::device, thread);
      timeline_.on_stream(thread, "kernel", label,
                          [&] { task.on_device(*blas_[thread], arrays_->device()); });
      transfer(task, cuda::Side::host, thread);
    });
    queued.push_back(&task);
  }

  void finish(int thread, const Queued& queued) {
    if (!rig_) return;
    wait(thread);
    if (arrays_->mode() != MemoryMode::managed || queued.empty()) return;
    timeline_.on_thread(
        thread, "download", [] { return "results page back"; },
        [&] {
          for (const Task* task : queued) {
            for (const std::size_t i : task->arrays) {
              if (arrays_->array(i).is_output()) arrays_->buffer(i).touch_pages();
            }
          }
        });
  }

  void attach(const Task& task, cuda::Side to, int thread) const {
    for (const std::size_t i : task.arrays) arrays_->buffer(i).attach(to, rig_->gpu.stream(thread));
  }

  void transfer(const Task& task, cuda::Side to, int thread) {
    if (!has_transfer_steps(arrays_->mode())) return;
    const bool up = to == cuda::Side::device;
    const cuda::StreamId stream = rig_->gpu.stream(thread);
    timeline_.on_stream(
        thread, up ? "upload" : "download", [&] { return task.label; },
        [&] {
          for (const std::size_t i : task.arrays) {
            if (up && arrays_->uploads(i)) arrays_->buffer(i).upload(stream);
            if (!up && arrays_->downloads(i)) arrays_->buffer(i).download(stream);
          }
        });
  }

  void wait(int thread) {
    timeline_.on_thread(
        thread, "wait", [] { return "wait"; },
        [&] { rig_->gpu.api().synchronize(rig_->gpu.stream(thread)); });
  }

  TaskWork work_;
  ArraySet* arrays_;
  std::optional<Rig> rig_;
  cuda::Timeline timeline_;  ///< notes each task
  cuda::Timeline shares_;    ///< notes each stream from its first task to its last
  std::vector<cuda::Blas*> blas_;
};

}  // namespace

std::unique_ptr<Trial> make_task_trial(const TaskWork& work, ArraySet& arrays,
                                       const std::optional<Rig>& rig) {
  return std::make_unique<TaskTrial>(work, arrays, rig);
}

}  // namespace warpglass
