#include "cuda/timer.hpp"

#include <algorithm>

namespace warpglass::cuda {
namespace {

/// Shared with the kernel hold_stream.
struct Flags {
  volatile int open;
  volatile int gave_up;
};

BoundKernel bind_gate(Gpu& gpu, std::byte* flags) {
  constexpr long long patience = 40'000'000;  // cycles: 20 to 100 ms, far inside any watchdog
  auto* shared = static_cast<std::byte*>(gpu.api().device_pointer(flags));
  void* const pointers[] = {shared + offsetof(Flags, open), shared + offsetof(Flags, gave_up)};
  return gpu.bind({find_kernel_file("timer.cu"),
                   "hold_stream",
                   {Argument::pointer(0), Argument::pointer(1), Argument::value(patience)},
                   Launch{}},
                  pointers);
}

}  // namespace

KernelTimer::KernelTimer(Gpu& gpu)
    : gpu_(&gpu),
      start_(gpu.api()),
      end_(gpu.api()),
      scratch_(allocate(gpu.api(), Memory::device, std::max<Count>(1, gpu.info().l2_bytes))),
      flags_(allocate(gpu.api(), Memory::mapped, sizeof(Flags))),
      gate_(bind_gate(gpu, flags_.get())) {}

void KernelTimer::flush_cache() {
  gpu_->api().fill(scratch_.get(), 0, gpu_->info().l2_bytes, gpu_->stream());
}

double KernelTimer::time_held(const std::function<void()>& enqueue) {
  if (!can_hold()) return time(enqueue);
  auto& flags = *reinterpret_cast<Flags*>(flags_.get());
  flags.open = 0;
  flags.gave_up = 0;
  try {
    gate_.launch(gpu_->stream());
    queue_between_events(enqueue);
  } catch (...) {
    flags.open = 1;
    throw;
  }
  flags.open = 1;
  const double seconds = finish();
  timeouts_ = flags.gave_up != 0 ? timeouts_ + 1 : 0;
  return seconds;
}

double KernelTimer::time(const std::function<void()>& enqueue) {
  queue_between_events(enqueue);
  return finish();
}

void KernelTimer::queue_between_events(const std::function<void()>& enqueue) {
  gpu_->api().record(start_, gpu_->stream());
  enqueue();
  gpu_->api().record(end_, gpu_->stream());
}

double KernelTimer::finish() {
  gpu_->api().synchronize(gpu_->stream());
  return gpu_->api().seconds_between(start_, end_);
}

}  // namespace warpglass::cuda
