#pragma once

// Binaries travel, so the widest vector instructions are chosen at run time.
namespace warpglass {
namespace detail {

#if defined(__x86_64__)

template <auto Function, class Result, class... Arguments>
[[gnu::target("avx512f,avx512dq,avx512vl,avx512bw,fma,bmi,bmi2,popcnt"), gnu::flatten]] Result with_avx512(
    Arguments... arguments) {
  return Function(arguments...);
}

template <auto Function, class Result, class... Arguments>
[[gnu::target("avx2,fma,bmi,bmi2,popcnt"), gnu::flatten]] Result with_avx2(Arguments... arguments) {
  return Function(arguments...);
}

#endif

template <auto Function, class Result, class... Arguments>
auto best_version(Result (*plain)(Arguments...)) {
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq"))
    return &with_avx512<Function, Result, Arguments...>;
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && __builtin_cpu_supports("bmi2"))
    return &with_avx2<Function, Result, Arguments...>;
#endif
  return plain;
}

template <class Loop>
void call(const Loop& loop) {
  loop();
}

}  // namespace detail

/// Returns a copy of the function that is compiled for the best instructions that this CPU has.
template <auto Function>
auto vectorized_version() {
  return detail::best_version<Function>(Function);
}

/// Runs `loop`, compiled in the same way.
template <class Loop>
void vectorized(const Loop& loop) {
  vectorized_version<&detail::call<Loop>>()(loop);
}

/// Makes the compiler really load and store again, so that it cannot fold a repeat loop.
inline void forget_memory() {
  asm volatile("" ::: "memory");
}

}  // namespace warpglass
