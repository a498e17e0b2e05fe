#pragma once

#include <cstdint>

#include "model/value.hpp"

// What a simulated kernel's pointers look like. Every array lies in the middle of a wide, empty region of its
// own, so an index that strays from one never lands in another, and its address still tells where it started.
namespace warpglass::ptx {

// The top 16 bits of a generic address choose its region. Global buffers have those below these windows.
inline constexpr int region_bits = 48;
inline constexpr std::uint64_t shared_window = std::uint64_t{0x7001} << region_bits;
inline constexpr std::uint64_t local_window = std::uint64_t{0x7003} << region_bits;
inline constexpr std::uint64_t parameter_window = std::uint64_t{0x7005} << region_bits;

// A shared or local address has 32 bits. The top 10 number the array, and the rest give the byte's true
// offset in the block's or the thread's memory, which decides its bank. Array 0 stands for all of that
// memory.
inline constexpr int array_bits = 22;
inline constexpr std::size_t most_arrays = 1 << (32 - array_bits);
inline constexpr std::uint32_t middle_of_array_region = 1 << (array_bits - 1);

constexpr std::uint32_t array_address(std::size_t array, Count offset) {
  return static_cast<std::uint32_t>((array << array_bits) + middle_of_array_region + offset);
}

constexpr std::size_t array_of(std::uint32_t address) {
  return address >> array_bits;
}

/// Negative for an index that has strayed below the start of the memory.
constexpr std::int32_t offset_of(std::uint32_t address) {
  return static_cast<std::int32_t>(address % (1 << array_bits) - middle_of_array_region);
}

}  // namespace warpglass::ptx
