#pragma once

#include <cstdint>
#include <limits>

#include "model/value.hpp"

namespace warpglass {

/// Seeded random numbers that can be had by index, in any order. Layouts and variants thus get the same
/// inputs, and a check needs no copy of them.
class Random {
 public:
  /// Each `sequence` of a seed is unrelated to the others.
  constexpr Random(Count seed, Count sequence) : key_(mix(mix(seed) + sequence)) {}

  constexpr std::uint64_t bits(Count index) const { return mix(key_ + step * index); }

  /// In (-1, 1) and never zero, which would hide an element that was not read.
  template <class T>
  constexpr T real(Count index) const {
    constexpr int digits = std::numeric_limits<T>::digits;
    const auto odd = (static_cast<std::int64_t>(bits(index)) >> (63 - digits)) | 1;
    return static_cast<T>(odd) / static_cast<T>(std::int64_t{1} << digits);
  }

 private:
  // The constants are SplitMix64's.
  static constexpr std::uint64_t step = 0x9E3779B97F4A7C15;

  static constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  std::uint64_t key_;
};

}  // namespace warpglass
