#include "experiments/harness/copy_trial.hpp"

#include <cstring>

#include "cuda/timeline.hpp"
#include "measure/cpu.hpp"

namespace warpglass {
namespace {

using cuda::Side;

class CopyTrial final : public Trial {
 public:
  CopyTrial(const Rig& rig, CopyWork work)
      : rig_(rig),
        work_(std::move(work)),
        timeline_(&rig.gpu, 1, work_.destinations.size()),
        start_(rig.gpu.api()),
        end_(rig.gpu.api()) {}

  /// The host is where arrays are verified. So each makes a round trip, of which one way is timed, and is
  /// wiped from the host in between.
  double run() override {
    for (const std::size_t i : arrays_going_to(Side::host)) {
      copy_untimed(i, Side::device);
      wipe_host(i);
    }
    const double seconds = pass(false);
    for (const std::size_t i : arrays_going_to(Side::device)) {
      wipe_host(i);
      copy_untimed(i, Side::host);
    }
    return seconds;
  }

  Sample sample() override {
    Sample times{.total = pass(false), .kernel = 0};
    // Copies that overlap are no steps of their own.
    if (work_.destinations.size() > 1) return times;
    const double copying = rig_.gpu.api().seconds_between(start_, end_);
    times.upload = work_.destinations[0] == Side::device ? copying : 0;
    times.download = work_.destinations[0] == Side::host ? copying : 0;
    return times;
  }

  std::vector<Span> timeline() override {
    pass(true);
    return timeline_.spans();
  }

 private:
  std::vector<std::size_t> arrays_going_to(Side side) const {
    std::vector<std::size_t> numbers;
    for (std::size_t i = 0; i < work_.destinations.size(); ++i) {
      if (work_.destinations[i] == side) numbers.push_back(i);
    }
    return numbers;
  }

  void wipe_host(std::size_t i) const {
    std::memset(rig_.arrays.buffer(i).host(), poison_byte, rig_.arrays.array(i).bytes());
  }

  void copy_untimed(std::size_t i, Side to) const {
    rig_.arrays.buffer(i).copy_part(to, 0, rig_.arrays.array(i).bytes(), rig_.gpu.stream());
    rig_.gpu.api().synchronize(rig_.gpu.stream());
  }

  void queue(std::size_t i) {
    const Side to = work_.destinations[i];
    const auto label = [&] { return work_.pieces > 1 ? format_value(work_.pieces) + " copies" : "one copy"; };
    timeline_.on_stream(i, to == Side::device ? "upload" : "download", label, [&] {
      for (Count piece = 0; piece < work_.pieces; ++piece) {
        const auto [first, last] = even_share(rig_.arrays.array(i).bytes(), work_.pieces, piece);
        rig_.arrays.buffer(i).copy_part(to, first, last - first, rig_.gpu.stream(i));
      }
    });
  }

  double pass(bool noting) {
    cuda::Api& api = rig_.gpu.api();
    rig_.settle();
    timeline_.begin(noting);
    const Stopwatch clock;
    timeline_.on_thread(
        0, "call", [] { return "CUDA calls"; },
        [&] {
          api.record(start_, rig_.gpu.stream());
          for (std::size_t i = 0; i < work_.destinations.size(); ++i) queue(i);
          api.record(end_, rig_.gpu.stream());
        });
    timeline_.on_thread(
        0, "wait", [] { return "wait"; },
        [&] {
          for (std::size_t i = 0; i < work_.destinations.size(); ++i) api.synchronize(rig_.gpu.stream(i));
        });
    return clock.seconds();
  }

  Rig rig_;
  CopyWork work_;
  cuda::Timeline timeline_;
  cuda::Event start_;
  cuda::Event end_;
};

}  // namespace

std::unique_ptr<Trial> make_copy_trial(const Rig& rig, const CopyWork& work) {
  return std::make_unique<CopyTrial>(rig, work);
}

}  // namespace warpglass
