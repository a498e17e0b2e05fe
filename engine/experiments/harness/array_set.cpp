#include "experiments/harness/array_set.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "measure/cpu.hpp"
#include "model/stopwatch.hpp"
#include "platform/cache.hpp"

namespace warpglass {
namespace {

constexpr Count guard_bytes = cuda::page_bytes;

}  // namespace

ArraySet::ArraySet(const Workload& workload, cuda::Gpu* gpu, MemoryMode mode, int threads)
    : arrays_(workload.arrays),
      answer_(workload.answer),
      gpu_(gpu),
      mode_(mode),
      threads_(threads),
      attaches_(std::holds_alternative<TaskWork>(workload.work)) {
  for (const auto& array : arrays_) {
    const cuda::Buffer::Layout layout{array.bytes(), array.is_output() ? guard_bytes : 0, attaches_};
    buffers_.push_back(gpu != nullptr ? cuda::Buffer(*gpu, mode, layout) : cuda::Buffer(layout));
    // reset_outputs() fills the outputs, but pages must be there before registering them is timed.
    if (!array.is_output() || mode == MemoryMode::registered)
      initialize(array, buffers_.back().host(), threads);
  }
  if (mode == MemoryMode::registered) {
    const Stopwatch clock;
    for (auto& buffer : buffers_) buffer.register_pages();
    setup_seconds_ = clock.seconds();
  }
  for (std::size_t i = 0; i < size(); ++i) {
    host_.push_back(buffers_[i].host());
    if (gpu == nullptr) continue;
    device_.push_back(buffers_[i].device());
    if (!arrays_[i].is_output()) buffers_[i].copy_resident(cuda::Side::device, gpu->stream());
  }
}

bool is_uploaded(const Array& array, MemoryMode mode) {
  // An output is prefetched too, or the kernel would fault on each of its pages.
  return mode == MemoryMode::prefetched || (has_transfer_steps(mode) && array.is_input());
}

bool is_downloaded(const Array& array, MemoryMode mode) {
  return has_transfer_steps(mode) && array.is_output();
}

void ArraySet::expect_as(const Workload& workload) {
  // An answer may have been slow to work out, so the same one is kept.
  if (std::exchange(answer_, workload.answer) != workload.answer) arrays_ = workload.arrays;
}

void ArraySet::reset_outputs() {
  send_home();
  for (std::size_t i = 0; i < size(); ++i) {
    const Array& array = arrays_[i];
    const cuda::Buffer& buffer = buffers_[i];
    if (!array.is_output()) continue;
    initialize(array, buffer.host(), threads_);
    std::memset(buffer.host() - guard_bytes, poison_byte, guard_bytes);
    std::memset(buffer.host() + array.bytes(), poison_byte, guard_bytes);
    if (gpu_ == nullptr) continue;
    buffer.fill_device(poison_byte, gpu_->stream());
    if (array.is_input()) buffer.copy_resident(cuda::Side::device, gpu_->stream());
  }
  synchronize();
}

void ArraySet::send_home() {
  if (!is_unified(mode_)) return;
  for (const auto& buffer : buffers_) {
    if (attaches_) buffer.attach(cuda::Side::host, gpu_->stream());
    buffer.send_home(gpu_->stream());
  }
  synchronize();
}

void ArraySet::flush_cpu_caches() const {
  if (is_unified(mode_) || mode_ == MemoryMode::resident) return;
  // Threads that were woken for a small array would disturb its short sample.
  const bool large = std::ranges::any_of(arrays_, [](const Array& array) { return array.bytes() > 1 << 20; });
  const int threads = large ? threads_ : 1;
  on_threads(threads, [&](int thread) {
    for (std::size_t i = 0; i < size(); ++i) {
      const auto [first, last] = even_share(arrays_[i].bytes(), threads, thread);
      platform::evict_from_caches({buffers_[i].host() + first, buffers_[i].host() + last});
    }
  });
}

Verification ArraySet::verify() {
  Verification all;
  for (std::size_t i = 0; i < size() && !all.mismatch; ++i) {
    const Array& array = arrays_[i];
    const cuda::Buffer& buffer = buffers_[i];
    if (!array.is_output()) continue;
    std::optional<Message> overrun = check_guards(array, buffer.host(), guard_bytes);
    if (gpu_ != nullptr && has_device_copy(mode_)) {
      buffer.copy_resident(cuda::Side::host, gpu_->stream());
      buffer.fetch_guards(gpu_->stream());
      synchronize();
      if (!overrun) overrun = check_guards(array, buffer.host(), guard_bytes);
    }
    const Verification one = compare_output(array, buffer.host(), threads_);
    all.mismatch = one.mismatch ? one.mismatch : overrun;
    all.error_squared += one.error_squared;
    all.reference_squared += one.reference_squared;
  }
  return all;
}

void ArraySet::synchronize() {
  if (gpu_ != nullptr) gpu_->api().synchronize(gpu_->stream());
}

}  // namespace warpglass
