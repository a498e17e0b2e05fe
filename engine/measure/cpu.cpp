#include "measure/cpu.hpp"

#include <algorithm>
#include <cstring>
#include <exception>

#include "measure/vectorize.hpp"

#if defined(__x86_64__)
#include <emmintrin.h>
#endif
#include <omp.h>

#include "platform/host.hpp"

namespace warpglass {
namespace {

template <class T>
void add_cached(const T* __restrict x, const T* __restrict y, T* __restrict z, Count n) {
  for (Count i = 0; i < n; ++i) z[i] = x[i] + y[i];
}

/// An ordinary store first reads the line that it replaces, a third more traffic. A streaming store, which
/// memcpy also uses at these sizes, does not.
template <class T>
void add_streaming(const T* x, const T* y, T* z, Count n) {
  Count done = 0;
#if defined(__x86_64__)
  constexpr Count line = 64 / sizeof(T);
  for (; done + line <= n; done += line) {
    T sums[line];
    add_cached(x + done, y + done, sums, line);
    __m128i parts[4];
    std::memcpy(parts, sums, sizeof parts);
    for (int k = 0; k < 4; ++k) _mm_stream_si128(reinterpret_cast<__m128i*>(z + done) + k, parts[k]);
  }
  _mm_sfence();
#endif
  add_cached(x + done, y + done, z + done, n - done);
}

template <class T>
void add(const T* x, const T* y, T* z, Count n, int threads) {
  constexpr Count beyond_cache_bytes = 32 << 20;
  const bool streaming = n * Count{sizeof(T)} >= beyond_cache_bytes;
  split_among_threads(n, threads, [=](Count first, Count last) {
    vectorized([=] {
      if (streaming) return add_streaming(x + first, y + first, z + first, last - first);
      add_cached(x + first, y + first, z + first, last - first);
    });
  });
}

}  // namespace

void unpin_calling_thread() {
  if (omp_get_num_places() == 0) return;
  on_threads(2, [](int) {});  // OpenMP pins a thread once, at its first parallel region
  std::vector<int> cpus;
  for (int place = 0; place < omp_get_num_places(); ++place) {
    const std::size_t before = cpus.size();
    cpus.resize(before + omp_get_place_num_procs(place));
    omp_get_place_proc_ids(place, cpus.data() + before);
  }
  platform::set_affinity(cpus);
}

void on_threads(int threads, const std::function<void(int)>& work) {
  if (threads == 1) return work(0);
  std::exception_ptr failure;
  // Without `spread`, OMP_PROC_BIND=primary would put them all on one core.
#pragma omp parallel for num_threads(threads) schedule(static, 1) proc_bind(spread)
  for (int thread = 0; thread < threads; ++thread) {
    try {
      work(thread);
    } catch (...) {
#pragma omp critical
      failure = std::current_exception();
    }
  }
  if (failure) std::rethrow_exception(failure);
}

void split_among_threads(Count items, int threads, const std::function<void(Count, Count)>& work) {
  constexpr Count step = 16;
  on_threads(threads, [&](int thread) {
    const auto [first, last] = even_share(ceil_div(items, step), threads, thread);
    if (first < last) work(first * step, std::min(items, last * step));
  });
}

void cpu_add(const float* x, const float* y, float* z, Count n, int threads) {
  add(x, y, z, n, threads);
}

void cpu_add(const double* x, const double* y, double* z, Count n, int threads) {
  add(x, y, z, n, threads);
}

void cpu_read(const std::uint32_t* words, Count n) {
  vectorized([=] {
    std::uint32_t bits = 0;
    for (Count i = 0; i < n; ++i) bits ^= words[i];
    [[maybe_unused]] const volatile std::uint32_t kept = bits;
  });
}

}  // namespace warpglass
