#include "experiments/harness/kernel_trial.hpp"

namespace warpglass {

KernelTrial::KernelTrial(const Rig& rig, std::string label, const std::vector<Count>& scratch)
    : rig_(rig), label_(std::move(label)), timeline_(&rig.gpu, 1, 1) {
  for (int i = 0; i < 4; ++i) marks_.emplace_back(rig.gpu.api());
  for (void* address : rig.arrays.device().addresses) addresses_.push_back(address);
  for (const Count bytes : scratch) {
    scratch_.push_back(cuda::allocate(rig.gpu.api(), cuda::Memory::device, bytes));
    addresses_.push_back(scratch_.back().get());
    rig.gpu.api().fill(addresses_.back(), 0, bytes, rig.gpu.stream());
  }
}

KernelTrial::KernelTrial(const Rig& rig, const KernelWork& work, const std::vector<Count>& scratch)
    : KernelTrial(rig, work.calls.front().name, scratch) {
  for (const auto& call : work.calls) kernels_.push_back(rig.gpu.bind(call, addresses_));
  may_hold_ = std::ssize(kernels_) * work.repeats <= cuda::KernelTimer::most_held_launches;
  enqueue_ = [this, repeats = work.repeats, stream = rig.gpu.stream()] {
    for (Count repeat = 0; repeat < repeats; ++repeat) {
      for (auto& kernel : kernels_) kernel.launch(stream);
    }
  };
}

KernelTrial::KernelTrial(const Rig& rig, const LibraryWork& work, const std::vector<Count>& scratch)
    : KernelTrial(rig, "library call", scratch) {
  enqueue_ = [this, enqueue = work.enqueue] { enqueue(rig_.gpu, {addresses_}); };
}

double KernelTrial::pass(bool noting) {
  const ArraySet& arrays = rig_.arrays;
  rig_.settle();
  timeline_.begin(noting);
  const Stopwatch clock;
  timeline_.on_thread(
      0, "call", [] { return "CUDA calls"; }, [&] { queue_steps(); });
  timeline_.on_thread(
      0, "wait", [] { return "wait"; }, [&] { rig_.gpu.api().synchronize(rig_.gpu.stream()); });
  if (arrays.mode() == MemoryMode::managed) {
    timeline_.on_thread(
        0, "download", [] { return "results page back"; },
        [&] {
          for (std::size_t i = 0; i < arrays.size(); ++i) {
            if (arrays.array(i).is_output()) arrays.buffer(i).touch_pages();
          }
        });
  }
  return clock.seconds();
}

void KernelTrial::queue_steps() {
  const ArraySet& arrays = rig_.arrays;
  const cuda::StreamId stream = rig_.gpu.stream();
  mark(0);
  for (std::size_t i = 0; i < arrays.size(); ++i) {
    if (!arrays.uploads(i)) continue;
    timeline_.on_stream(
        0, "upload", [&] { return arrays.array(i).name; }, [&] { arrays.buffer(i).upload(stream); });
  }
  mark(1);
  timeline_.on_stream(
      0, "kernel", [&] { return label_; }, enqueue_);
  mark(2);
  for (std::size_t i = 0; i < arrays.size(); ++i) {
    if (!arrays.downloads(i)) continue;
    timeline_.on_stream(
        0, "download", [&] { return arrays.array(i).name; }, [&] { arrays.buffer(i).download(stream); });
  }
  mark(3);
}

void KernelTrial::mark(std::size_t step) {
  // An event adds a microsecond or two to the total, so there are none where no step is read from them.
  const MemoryMode mode = rig_.arrays.mode();
  if (has_transfer_steps(mode) || mode == MemoryMode::managed)
    rig_.gpu.api().record(marks_[step], rig_.gpu.stream());
}

double KernelTrial::step_seconds(std::size_t step) const {
  return rig_.gpu.api().seconds_between(marks_[step], marks_[step + 1]);
}

Sample KernelTrial::sample() {
  Sample times{.total = pass(false)};
  if (has_transfer_steps(rig_.arrays.mode())) {
    times.upload = step_seconds(0);
    times.download = step_seconds(2);
  }
  // On a second pass, managed pages would already be on the GPU.
  times.kernel = rig_.arrays.mode() == MemoryMode::managed ? step_seconds(1) : kernel_seconds();
  return times;
}

double KernelTrial::kernel_seconds() {
  const ArraySet& arrays = rig_.arrays;
  if (arrays.mode() == MemoryMode::prefetched) {
    for (std::size_t i = 0; i < arrays.size(); ++i) {
      if (arrays.downloads(i)) arrays.buffer(i).upload(rig_.gpu.stream());
    }
    rig_.gpu.api().synchronize(rig_.gpu.stream());
  }
  if (rig_.cold_cache) rig_.timer.flush_cache();
  return may_hold_ ? rig_.timer.time_held(enqueue_) : rig_.timer.time(enqueue_);
}

std::vector<Span> KernelTrial::timeline() {
  pass(true);
  return timeline_.spans();
}

std::optional<Launch> KernelTrial::observe_launch() {
  return rig_.gpu.api().observe_launch(rig_.gpu.stream(), enqueue_);
}

}  // namespace warpglass
