#include "simulator/trace.hpp"

#include <algorithm>

#include "simulator/checks/faults.hpp"
#include "simulator/checks/races.hpp"
#include "simulator/checks/unwritten.hpp"
#include "simulator/counters/counter.hpp"

namespace warpglass::simulator {
namespace {

/// One worker's observers. A new check or counter goes here.
struct Instruments {
  Instruments(const LaunchContext& context, GlobalHistory& history)
      : findings(context),
        marks(context, findings),
        faults(context, findings),
        races(context, history, findings, marks),
        unwritten(context, findings, marks),
        counter(context) {}

  /// The check for races comes before the other observers of memory, since it keeps parallel blocks apart.
  std::vector<Observer*> all() { return {&findings, &faults, &marks, &races, &unwritten, &counter}; }

  Findings findings;
  Marks marks;
  FaultCheck faults;
  RaceCheck races;
  UnwrittenCheck unwritten;
  Counter counter;
};

class Tracer final : public Watchers {
 public:
  Tracer(Summary& summary, Watchers& further) : summary_(summary), further_(further) {}

  void begin(const LaunchContext& context) override {
    context_ = &context;
    workers_.clear();
    workers_.resize(context.executors());
    further_.begin(context);
    history_.emplace(context);
  }

  std::vector<Observer*> observers_for(int worker) override {
    workers_[worker] = std::make_unique<Instruments>(*context_, history_.value());
    std::vector<Observer*> observers = workers_[worker]->all();
    for (Observer* observer : further_.observers_for(worker)) observers.push_back(observer);
    return observers;
  }

  void end() override {
    further_.end();
    std::vector<Finding> found;
    for (const auto& worker : workers_) {
      if (worker == nullptr) continue;
      found.insert(found.end(), worker->findings.all().begin(), worker->findings.all().end());
      summary_.tally.add(worker->counter.tally());
    }
    std::ranges::stable_sort(
        found, {}, [](const Finding& each) { return std::tuple(each.block.z, each.block.y, each.block.x); });
    add_new(summary_.findings, found);
  }

 private:
  Summary& summary_;
  Watchers& further_;
  const LaunchContext* context_ = nullptr;
  std::optional<GlobalHistory> history_;
  std::vector<std::unique_ptr<Instruments>> workers_;
};

/// One observer for all the blocks, or none.
class SingleWatcher final : public Watchers {
 public:
  explicit SingleWatcher(Observer* observer) : observers_(observer != nullptr ? 1 : 0, observer) {}

  void begin(const LaunchContext&) override {}
  std::vector<Observer*> observers_for(int) override { return observers_; }
  void end() override {}

 private:
  std::vector<Observer*> observers_;
};

}  // namespace

void Summary::add(const Summary& later) {
  add_new(findings, later.findings);
  tally.add(later.tally);
  blocks += later.blocks;
  complete = complete && later.complete;
}

Summary trace(Device& device, const Kernel& kernel, const Launch& launch,
              const std::vector<std::string>& arguments, Options options, Observer* observer) {
  if (observer != nullptr) options.threads = 1;
  SingleWatcher watcher(observer);
  return trace_with(device, kernel, launch, arguments, std::move(options), watcher);
}

Summary trace_with(Device& device, const Kernel& kernel, const Launch& launch,
                   const std::vector<std::string>& arguments, Options options, Watchers& further) {
  Summary summary;
  Tracer tracer(summary, further);
  static_cast<LaunchResult&>(summary) = device.launch(kernel, launch, arguments, tracer, std::move(options));
  return summary;
}

}  // namespace warpglass::simulator
