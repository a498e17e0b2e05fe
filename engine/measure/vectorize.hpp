#pragma once

// Binaries travel, so the widest vector instructions are chosen at run time.
namespace warpglass {

#if defined(__x86_64__)

namespace detail {

template <class Loop>
[[gnu::target("avx512f,avx512dq,avx512vl,avx512bw"), gnu::flatten]] void with_avx512(const Loop& loop) {
  loop();
}

template <class Loop>
[[gnu::target("avx2"), gnu::flatten]] void with_avx2(const Loop& loop) {
  loop();
}

}  // namespace detail

/// Runs `loop`, compiled for the best instructions that this CPU has.
template <class Loop>
void vectorized(const Loop& loop) {
  if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq"))
    return detail::with_avx512(loop);
  if (__builtin_cpu_supports("avx2")) return detail::with_avx2(loop);
  loop();
}

#else

template <class Loop>
void vectorized(const Loop& loop) {
  loop();
}

#endif

/// Makes the compiler really load and store again, so that it cannot fold a repeat loop.
inline void forget_memory() {
  asm volatile("" ::: "memory");
}

}  // namespace warpglass
