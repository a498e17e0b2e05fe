#include "trace/cost.hpp"

#include <algorithm>

namespace warpglass::trace {
namespace {

/// Gives how many addresses it put into `sorted`.
int sort_addresses(const Access& access, Mask lanes, Lanes& sorted) {
  int count = 0;
  for_each_lane(lanes, [&](int lane) { sorted[count++] = access.addresses[lane]; });
  if (!std::is_sorted(sorted.begin(), sorted.begin() + count))
    std::sort(sorted.begin(), sorted.begin() + count);
  return count;
}

bool pairs_share(const Access& access, int distance) {
  bool all = true;
  for_each_lane(access.active, [&](int lane) {
    const int other = lane ^ distance;
    all = all && (!has_lane(access.active, other) || access.addresses[lane] == access.addresses[other]);
  });
  return all;
}

/// The usual case, which needs no sorting.
bool is_conflict_free(const Access& access, Mask lanes) {
  std::array<std::uint64_t, banks> words{};
  for (Mask used = 0; lanes != 0; lanes &= lanes - 1) {
    const std::uint64_t word = access.addresses[std::countr_zero(lanes)] / bank_bytes;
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
  Lanes sorted;
  const int count = sort_addresses(access, lanes, sorted);
  std::array<int, banks> queues{};
  int longest = 0;
  for (int i = 0; i < count; ++i) {
    const std::uint64_t word = sorted[i] / bank_bytes;
    if (i == 0 || word != sorted[i - 1] / bank_bytes) longest = std::max(longest, ++queues[word % banks]);
  }
  return longest;
}

}  // namespace

void count_sectors(Access& access) {
  Lanes sorted;
  const int count = sort_addresses(access, access.active, sorted);
  access.sectors = access.useful_bytes = 0;
  for (int i = 0; i < count; ++i) {
    if (i == 0 || sorted[i] != sorted[i - 1]) access.useful_bytes += access.width;
    if (i == 0 || sorted[i] / sector_bytes != sorted[i - 1] / sector_bytes) ++access.sectors;
  }
}

void count_wavefronts(Access& access) {
  // A wavefront carries 128 bytes, so wide accesses go by half or quarter warps.
  int group = std::min(warp_size, banks * bank_bytes / access.width);
  if (group < warp_size && access.operation == Operation::load &&
      (pairs_share(access, 1) || pairs_share(access, 2)))
    group *= 2;
  access.wavefronts = access.conflicts = 0;
  for (int first = 0; first < warp_size; first += group) {
    const int queue = longest_queue(access, access.active & ~Mask{0} >> (warp_size - group) << first);
    access.wavefronts += queue;
    access.conflicts += std::max(queue - 1, 0);
  }
}

}  // namespace warpglass::trace
