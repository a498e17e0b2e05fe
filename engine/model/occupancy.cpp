#include "model/occupancy.hpp"

#include <algorithm>
#include <vector>

#include "model/text.hpp"

namespace warpglass {
namespace {

constexpr int most_registers = 255;

struct Capability {
  int major;
  int minor;
  int threads;
  int blocks;
  int shared_kib;
  int block_shared_kib;
  int block_registers = 65536;
};

constexpr Capability capabilities[] = {
    {5, 0, 2048, 32, 64, 48},    {5, 2, 2048, 32, 96, 48},    {5, 3, 2048, 32, 64, 48, 32768},
    {6, 0, 2048, 32, 64, 48},    {6, 1, 2048, 32, 96, 48},    {6, 2, 2048, 32, 64, 48, 32768},
    {7, 0, 2048, 32, 96, 96},    {7, 2, 2048, 32, 96, 96},    {7, 5, 1024, 16, 64, 64},
    {8, 0, 2048, 32, 164, 163},  {8, 6, 1536, 16, 100, 99},   {8, 7, 1536, 16, 164, 163},
    {8, 8, 1536, 16, 100, 99},   {8, 9, 1536, 24, 100, 99},   {9, 0, 2048, 32, 228, 227},
    {10, 0, 2048, 32, 228, 227}, {10, 1, 1536, 24, 228, 227}, {10, 3, 2048, 32, 228, 227},
    {11, 0, 1536, 24, 228, 227}, {12, 0, 1536, 24, 100, 99},  {12, 1, 1536, 24, 100, 99}};

void check_kernel(Count block_threads, int registers, Count shared_bytes) {
  if (block_threads < 1 || block_threads > most_block_threads) {
    throw Refusal(say("block-out-of-range", "A block has from 1 to {limit} threads, not {threads}.",
                      {{"limit", most_block_threads}, {"threads", block_threads}})
                      .about("block"));
  }
  if (registers < 0 || registers > most_registers) {
    throw Refusal(say("registers-out-of-range", "A thread has from 0 to {limit} registers, not {registers}.",
                      {{"limit", most_registers}, {"registers", registers}})
                      .about("registers"));
  }
  if (shared_bytes < 0) {
    throw Refusal(say("negative-shared-bytes", "A block has 0 or more bytes of shared memory, not {bytes}.",
                      {{"bytes", shared_bytes}})
                      .about("shared-bytes"));
  }
}

Count rounded_up(Count amount, Count step) {
  return ceil_div(amount, step) * step;
}

}  // namespace

SmLimits sm_limits(int major, int minor) {
  std::vector<std::string> known;
  for (const Capability& each : capabilities) {
    known.push_back(std::to_string(each.major) + "." + std::to_string(each.minor));
    if (each.major != major || each.minor != minor) continue;
    return {.threads = each.threads,
            .blocks = each.blocks,
            .registers = 65536,
            .block_registers = each.block_registers,
            .schedulers = major == 6 && minor == 0 ? 2 : 4,
            .shared_bytes = each.shared_kib * 1024,
            .block_shared_bytes = each.block_shared_kib * 1024,
            .reserved_shared_bytes = major >= 8 ? 1024 : 0};
  }
  throw Refusal(say("unknown-capability", "Compute capability {major}.{minor} is not one of {known}.",
                    {{"major", major}, {"minor", minor}, {"known", join(known, ", ")}})
                    .about("cc"));
}

BlockNeeds block_needs(const SmLimits& sm, Count block_threads, int registers, Count shared_bytes) {
  check_kernel(block_threads, registers, shared_bytes);
  const Count warps = ceil_div(block_threads, warp_size);
  // Shared memory is handed out in smaller pieces since Ampere, which was also the first to reserve some.
  const Count piece = sm.reserved_shared_bytes > 0 ? 128 : 256;
  return {warps, warps * rounded_up(registers * warp_size, 256),
          rounded_up(std::min<Count>(shared_bytes, INT32_MAX) + sm.reserved_shared_bytes, piece)};
}

Occupancy occupancy(const SmLimits& sm, const BlockNeeds& block) {
  Count by_registers = sm.blocks;
  if (const Count each_warp = block.registers / block.warps; each_warp > 0) {
    // A warp's registers must all lie with its own scheduler, and a launch is checked as if each of four
    // had as many warps as the fullest.
    const bool launches = each_warp * rounded_up(block.warps, 4) <= sm.block_registers;
    by_registers = launches ? sm.registers / sm.schedulers / each_warp * sm.schedulers / block.warps : 0;
  }
  Count by_shared = block.shared_bytes > 0 ? sm.shared_bytes / block.shared_bytes : sm.blocks;
  if (block.shared_bytes > sm.block_shared_bytes + sm.reserved_shared_bytes) by_shared = 0;

  // Of limits that tie, the hardware's own come first: using less of a resource would then gain nothing.
  const std::pair<Count, const char*> limits[] = {{sm.threads / warp_size / block.warps, "warps"},
                                                  {sm.blocks, "blocks"},
                                                  {by_registers, "registers"},
                                                  {by_shared, "shared-memory"}};
  const auto [blocks, limit] = *std::ranges::min_element(limits, {}, &std::pair<Count, const char*>::first);
  return {static_cast<int>(blocks), static_cast<double>(blocks * block.warps * warp_size) / sm.threads,
          limit};
}

}  // namespace warpglass
