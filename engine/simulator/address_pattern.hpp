#pragma once

#include <algorithm>
#include <vector>

#include "simulator/lanes.hpp"

namespace warpglass::simulator {

/// How a request's addresses lie, counted from that of its first active lane.
struct AddressPattern {
  static constexpr int half_warp = warp_size / 2;

  Words distances{};  ///< in bytes; 0 for a lane that takes no part
  Mask lanes = 0;
  int width = 0;

  std::uint64_t id = 0;  ///< no other pattern of the same cache has ever had it
  std::int32_t lowest = 0;
  std::int32_t highest = 0;
  bool is_aligned = false;     ///< if the first lane is
  bool is_contiguous = false;  ///< neighbouring lanes have neighbouring elements, with no gap

  /// Blocks are often 16 threads wide, so each half of a warp often reads one word, or a row of words.
  enum class Halves { one_word, row, scattered };
  Halves halves = Halves::scattered;
};

/// Most requests have the same pattern as some recent one, so that it need not be worked out again.
class PatternCache {
 public:
  /// Returns null if the lanes' addresses, given as their two halves, are too far apart.
  const AddressPattern* find(const Words& low, const Words& high, Mask lanes, int width) {
    const std::uint32_t first_low = low[first_lane(lanes)];
    const std::uint32_t first_high = high[first_lane(lanes)];
    const auto distance = [&](int lane) {
      return (low[lane] - first_low) & (has_lane(lanes, lane) ? ~0U : 0);
    };
    const std::uint32_t hash =
        distance(1) * 0x85EBCA6B + distance(31) * 0xC2B2AE35 + (lanes + width) * 0x27D4EB2F;
    AddressPattern& pattern = patterns_[hash >> (32 - index_bits)];
    std::uint32_t differences = (pattern.lanes ^ lanes) | (pattern.width ^ width);
    for (int lane = 0; lane < warp_size; ++lane) {
      differences |= (pattern.distances[lane] ^ distance(lane)) |
                     ((high[lane] ^ first_high) & (has_lane(lanes, lane) ? ~0U : 0));
    }
    if (differences != 0) [[unlikely]] {
      if ((lanes & lanes_where([&](int lane) { return high[lane] != first_high; })) != 0) return nullptr;
      pattern = {words_of(distance), lanes, width, ++last_id_};
      work_out(pattern);
    }
    const bool wraps =
        Count{first_low} + pattern.lowest < 0 || Count{first_low} + pattern.highest > UINT32_MAX;
    return wraps ? nullptr : &pattern;
  }

 private:
  static constexpr int index_bits = 7;

  static void work_out(AddressPattern& pattern) {
    const Words& distances = pattern.distances;
    const auto width = static_cast<std::uint32_t>(pattern.width);
    std::int32_t lowest = 0;
    std::int32_t highest = 0;
    std::uint32_t all_bits = 0;
    for (const std::uint32_t distance : distances) {
      lowest = std::min(lowest, static_cast<std::int32_t>(distance));
      highest = std::max(highest, static_cast<std::int32_t>(distance));
      all_bits |= distance;
    }
    pattern.lowest = lowest;
    pattern.highest = highest;
    pattern.is_aligned = all_bits % width == 0;
    const int first = first_lane(pattern.lanes);
    const Mask in_place = lanes_where([&](int lane) { return distances[lane] == (lane - first) * width; });
    pattern.is_contiguous =
        (pattern.lanes & ~in_place) == 0 && highest == (std::popcount(pattern.lanes) - 1) * pattern.width;
    const auto halves_step_by = [&](std::uint32_t bytes) {
      constexpr int half = AddressPattern::half_warp;
      return all_lanes == lanes_where([&](int lane) {
               return distances[lane] == (lane < half ? distances[0] : distances[half]) + lane % half * bytes;
             });
    };
    if (halves_step_by(0)) pattern.halves = AddressPattern::Halves::one_word;
    if (halves_step_by(4)) pattern.halves = AddressPattern::Halves::row;
  }

  std::vector<AddressPattern> patterns_{1 << index_bits};
  std::uint64_t last_id_ = 0;
};

}  // namespace warpglass::simulator
