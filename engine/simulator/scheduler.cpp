#include "simulator/scheduler.hpp"

#include <algorithm>
#include <list>
#include <mutex>
#include <thread>

#include "simulator/executor.hpp"
#include "simulator/memory.hpp"

namespace warpglass::simulator {
namespace {

using Clock = std::chrono::steady_clock;

/// One attempt at a launch, in which each worker takes the next few blocks when it is free.
class Attempt {
 public:
  Attempt(const LaunchContext& context, Watchers& watchers, const Options& options)
      : context_(context), watchers_(watchers), options_(options), workers_(context.workers) {
    const auto signals = [](const Instruction& each) { return each.ordered && each.space != Space::shared; };
    // A block that waits for its turn would hold up those behind it in a batch.
    largest_batch_ = std::ranges::any_of(context.program().code, signals) ? 1 : 32;
  }

  /// Throws NeedsOrder, or whatever else a worker threw.
  LaunchResult run() {
    watchers_.begin(context_);
    const std::stop_callback relay(options_.stop, [this] { stop_.request_stop(); });
    {
      std::vector<std::jthread> helpers;
      for (int worker = 1; worker < context_.workers; ++worker)
        helpers.emplace_back([this, worker] { work(worker); });
      work(0);
    }
    if (failure_ && !options_.stop.stop_requested()) std::rethrow_exception(failure_);
    LaunchResult result = gather();
    watchers_.end();
    return result;
  }

 private:
  struct alignas(64) Worker {
    std::atomic<Count> current = 0;  ///< it has finished all of its blocks before this one
    Count finished = 0;
    std::vector<std::pair<Count, std::string>> output;
    bool output_cut = false;
    Clock::duration waited{};
  };

  void work(int index) {
    try {
      context_.workspace != 0 ? run_together(workers_[index]) : take_blocks(index);
    } catch (const SeenEnough&) {
      stop_.request_stop();
    } catch (...) {
      const std::scoped_lock lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
      stop_.request_stop();
    }
    workers_[index].current = INT64_MAX;
  }

  void take_blocks(int index) {
    Worker& worker = workers_[index];
    Executor executor(
        context_, watchers_.observers_for(index), [&] { await_turn(worker); }, options_.first_warp,
        stop_.get_token());
    const Clock::time_point start = Clock::now();
    // A helper that mostly waits for its turn only slows the others down.
    const auto is_needless = [&] {
      return index > 0 && worker.waited > std::chrono::milliseconds(2) &&
             worker.waited > 0.8 * (Clock::now() - start);
    };
    while (!stop_.stop_requested() && !is_needless()) {
      const Count batch =
          std::clamp<Count>((context_.blocks - next_) / (8 * context_.workers), 1, largest_batch_);
      const Count first = next_.fetch_add(batch);
      if (first >= context_.blocks) return;
      if (index == 0) report_progress(first);
      for (Count number = first; number < std::min(first + batch, context_.blocks); ++number) {
        worker.current.store(number, std::memory_order_release);
        if (!run_block(executor, worker, number)) return;
      }
    }
  }

  /// Every block is there from the start, and each runs in turn until it has to wait for another.
  void run_together(Worker& worker) {
    std::list<Executor> running;
    for (Count block = 0; block < context_.blocks; ++block) {
      running
          .emplace_back(
              context_, watchers_.observers_for(static_cast<int>(block)), [] {}, options_.first_warp,
              stop_.get_token())
          .start_block(block, block);
    }
    while (!running.empty()) {
      for (auto executor = running.begin(); executor != running.end();) {
        const Executor::State state = executor->run_until_it_waits();
        if (std::string text = executor->take_output(); !text.empty() && !worker.output_cut) {
          worker.output_cut = (printed_together_ += text.size()) > most_output_bytes;
          if (!worker.output_cut) worker.output.emplace_back(std::ssize(worker.output), std::move(text));
        }
        if (state == Executor::State::halted) return;
        if (state == Executor::State::ended) ++worker.finished;
        executor = state == Executor::State::ended ? running.erase(executor) : std::next(executor);
      }
    }
  }

  void report_progress(Count started) {
    if (!options_.progress || started < next_report_) return;
    next_report_ = started + ceil_div(context_.blocks, 1000);
    options_.progress(static_cast<double>(started) / static_cast<double>(context_.blocks));
  }

  bool run_block(Executor& executor, Worker& worker, Count number) {
    const bool ended = executor.run_block(context_.block_with_number(number), number);
    if (std::string text = executor.take_output(); !text.empty())
      worker.output.emplace_back(number, std::move(text));
    worker.output_cut = executor.output_is_cut();
    // In order, no block after this one would have run or printed.
    if ((!ended || worker.output_cut) && context_.workers > 1 && !stop_.stop_requested()) throw NeedsOrder();
    if (ended) ++worker.finished;
    return ended;
  }

  void await_turn(Worker& worker) {
    const auto is_earlier = [own = worker.current.load()](const Worker& other) {
      return other.current < own;
    };
    if (std::ranges::none_of(workers_, is_earlier)) return;
    const Clock::time_point start = Clock::now();
    while (std::ranges::any_of(workers_, is_earlier) && !stop_.stop_requested()) {
      using namespace std::chrono_literals;
      Clock::now() - start < 1ms ? std::this_thread::yield() : std::this_thread::sleep_for(100us);
    }
    if (stop_.stop_requested()) throw SeenEnough();
    worker.waited += Clock::now() - start;
  }

  LaunchResult gather() const {
    LaunchResult result;
    std::vector<std::pair<Count, std::string>> output;
    for (const Worker& worker : workers_) {
      result.blocks += worker.finished;
      result.output_cut = result.output_cut || worker.output_cut;
      output.insert(output.end(), worker.output.begin(), worker.output.end());
    }
    std::ranges::sort(output);
    for (const auto& piece : output) result.output += piece.second;
    if (result.output.size() > most_output_bytes && !options_.stop.stop_requested()) throw NeedsOrder();
    result.complete = result.blocks == context_.blocks;
    return result;
  }

  const LaunchContext& context_;
  Watchers& watchers_;
  const Options& options_;
  std::vector<Worker> workers_;
  Count largest_batch_;
  Count next_report_ = 0;
  std::size_t printed_together_ = 0;
  std::stop_source stop_;
  std::mutex mutex_;
  std::exception_ptr failure_;
  alignas(64) std::atomic<Count> next_ = 0;
};

}  // namespace

LaunchResult run_blocks(LaunchContext context, Watchers& watchers, const Options& options) {
  if (context.workers > 1) {
    std::vector<std::pair<Allocation*, Allocation::Snapshot>> before;
    for (Allocation* allocation : context.memory.allocations()) {
      if (allocation->narrowest_store != 0) before.emplace_back(allocation, allocation->save());
    }
    try {
      return Attempt(context, watchers, options).run();
    } catch (const NeedsOrder&) {
      for (const auto& [allocation, snapshot] : before) allocation->restore(snapshot);
    }
  }
  context.workers = 1;
  return Attempt(context, watchers, options).run();
}

}  // namespace warpglass::simulator
