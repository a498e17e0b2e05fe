#include "simulator/counters/cost.hpp"

#include <algorithm>

namespace warpglass::simulator {
namespace {

using Addresses = std::array<std::uint64_t, warp_size>;

/// Gives how many addresses it put into `sorted`.
int sort_addresses(const Access& access, Mask lanes, Addresses& sorted) {
  int count = 0;
  for_each_lane(lanes, [&](int lane) { sorted[count++] = access.address(lane); });
  if (!std::is_sorted(sorted.begin(), sorted.begin() + count))
    std::sort(sorted.begin(), sorted.begin() + count);
  return count;
}

bool pairs_share(const Access& access, int distance) {
  bool all = true;
  for_each_lane(access.active, [&](int lane) {
    const int other = lane ^ distance;
    all = all && (!has_lane(access.active, other) || access.address(lane) == access.address(other));
  });
  return all;
}

/// The usual case, which needs no sorting.
bool is_conflict_free(const Access& access, Mask lanes) {
  std::array<std::uint64_t, banks> words{};
  for (Mask used = 0; lanes != 0; lanes &= lanes - 1) {
    const std::uint64_t word = access.address(std::countr_zero(lanes)) / bank_bytes;
    const int bank = static_cast<int>(word % banks);
    if (has_lane(used, bank) && words[bank] != word) return false;
    used |= Mask{1} << bank;
    words[bank] = word;
  }
  return true;
}

/// The most distinct words in one bank. The later words of a wide access queue just as its first does.
int longest_queue(const Access& access, Mask lanes) {
  if (is_conflict_free(access, lanes)) return lanes == 0 ? 0 : 1;
  Addresses sorted;
  const int count = sort_addresses(access, lanes, sorted);
  std::array<int, banks> queues{};
  int longest = 0;
  for (int i = 0; i < count; ++i) {
    const std::uint64_t word = sorted[i] / bank_bytes;
    if (i == 0 || word != sorted[i - 1] / bank_bytes) longest = std::max(longest, ++queues[word % banks]);
  }
  return longest;
}

/// The distinct addresses, and the sectors that they lie in.
std::pair<int, int> count_distinct(const Access& access) {
  Addresses sorted;
  const int count = sort_addresses(access, access.active, sorted);
  int addresses = 0;
  int sectors = 0;
  for (int i = 0; i < count; ++i) {
    if (i == 0 || sorted[i] != sorted[i - 1]) ++addresses;
    if (i == 0 || sorted[i] / sector_bytes != sorted[i - 1] / sector_bytes) ++sectors;
  }
  return {addresses, sectors};
}

/// Local memory is interleaved, so that the same word of eight neighbouring lanes makes one sector.
int count_local_sectors(const Access& access) {
  const Words interleaved =
      words_of([&](int lane) { return (access.address(lane) / 4 * warp_size + lane) * 4; });
  const Access in_memory{.active = access.active, .low = &interleaved};
  return count_distinct(in_memory).second * std::max(1, access.width / 4);
}

void count_wavefronts(const Access& access, Cost& cost) {
  // A wavefront carries 128 bytes, so wide accesses go by half or quarter warps.
  int group = std::min(warp_size, banks * bank_bytes / access.width);
  if (group < warp_size && access.operation == Operation::load &&
      (pairs_share(access, 1) || pairs_share(access, 2)))
    group *= 2;
  for (int first = 0; first < warp_size; first += group) {
    const int queue = longest_queue(access, access.active & all_lanes >> (warp_size - group) << first);
    cost.wavefronts += queue;
    cost.conflicts += std::max(queue - 1, 0);
  }
}

}  // namespace

[[gnu::noinline]] Cost cost_of(const Access& access) {
  Cost cost;
  if (access.space == Space::shared) count_wavefronts(access, cost);
  if (access.space == Space::local)
    cost = {count_local_sectors(access), std::popcount(access.active) * access.width};
  if (access.space != Space::global && access.operation != Operation::atomic) return cost;
  const auto [addresses, sectors] = count_distinct(access);
  if (access.space == Space::global) cost = {sectors, addresses * access.width};
  if (access.operation == Operation::atomic) cost.collisions = std::popcount(access.active) - addresses;
  return cost;
}

}  // namespace warpglass::simulator
