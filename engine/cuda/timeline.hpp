#pragma once

#include <deque>
#include <string>
#include <vector>

#include "cuda/gpu.hpp"
#include "model/measurement.hpp"
#include "model/stopwatch.hpp"

namespace warpglass::cuda {

/// Notes what host threads and streams do during one sample, on one clock. Noting costs time, so a sample
/// that is noted gives no total. Threads may use different lanes at once.
class Timeline {
 public:
  /// With no streams, it needs no GPU.
  Timeline(Gpu* gpu, std::size_t threads, std::size_t streams);

  /// Starts the clock. With `noting` false, the work below is only run.
  void begin(bool noting);

  /// Runs host work. `label` is a function that gives the words, so that they cost nothing unless noted.
  void on_thread(std::size_t thread, const char* kind, const auto& label, const auto& work) {
    if (!noting_) return work();
    const double start = clock_.seconds();
    work();
    const double end = clock_.seconds();
    threads_[thread].push_back({"thread " + std::to_string(thread), kind, label(), start, end});
  }

  /// Queues work between two events.
  void on_stream(std::size_t stream, const char* kind, const auto& label, const auto& enqueue) {
    if (!noting_) return enqueue();
    streams_[stream].spans.push_back({"stream " + std::to_string(stream), kind, label()});
    mark(stream, 0);
    enqueue();
    mark(stream, 1);
  }

  /// Call it once all the streams are idle.
  std::vector<Span> spans() const;

 private:
  struct StreamLane {
    StreamId id;
    std::vector<Span> spans;
    std::deque<Event> events;  ///< two a span, kept from sample to sample
  };

  void mark(std::size_t stream, std::size_t end);

  Gpu* gpu_;
  std::optional<Event> origin_;
  Stopwatch clock_;
  bool noting_ = false;
  std::vector<std::vector<Span>> threads_;
  std::deque<StreamLane> streams_;
};

/// The time during which at least one span of this kind was under way.
double busy_seconds(std::vector<Span> spans, const std::string& kind);

}  // namespace warpglass::cuda
