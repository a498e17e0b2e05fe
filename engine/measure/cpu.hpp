#pragma once

#include <functional>
#include <utility>

#include "model/value.hpp"

// The CPU's side of the race.
namespace warpglass {

/// The items [first, last) of one part. The parts differ by at most one item, and cover each once.
constexpr std::pair<Count, Count> even_share(Count items, Count parts, Count part) {
  return {items * part / parts, items * (part + 1) / parts};
}

/// With OMP_PROC_BIND or OMP_PLACES set, OpenMP pins each thread that uses it to one core. Every thread and
/// process that this one starts would then share that core. This gives it all of OpenMP's places.
void unpin_calling_thread();

/// Runs `work(thread)` for each number below `threads`, on OpenMP's threads. Rethrows an exception.
void on_threads(int threads, const std::function<void(int thread)>& work);

/// Gives each thread one range of the items, starting at a multiple of 16 so that no two share a cache line.
void split_among_threads(Count items, int threads, const std::function<void(Count first, Count last)>& work);

/// z = x + y. `z` must be 16-byte aligned.
void cpu_add(const float* x, const float* y, float* z, Count n, int threads);
void cpu_add(const double* x, const double* y, double* z, Count n, int threads);

/// Reads the words and does nothing with them, on the calling thread.
void cpu_read(const std::uint32_t* words, Count n);

}  // namespace warpglass
