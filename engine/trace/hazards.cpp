#include "trace/hazards.hpp"

namespace warpglass::trace {

Hazards::Hazards(Count bytes, int grain, int warps)
    : grain_bits_(std::countr_zero(static_cast<unsigned>(grain))),
      cells_(ceil_div(bytes, grain)),
      met_(static_cast<std::size_t>(warps) * warp_size) {}

void Hazards::warp_barrier(int warp, Mask lanes) {
  ++now_;
  for_each_lane(lanes, [&](int lane) {
    for_each_lane(lanes, [&](int other) { met_[warp * warp_size + lane][other] = now_; });
  });
}

bool Hazards::unordered(const Touch& earlier, int thread) const {
  if (earlier.time < barrier_ || earlier.thread == thread) return false;
  return earlier.thread / warp_size != thread / warp_size ||
         earlier.time >= met_[thread][earlier.thread % warp_size];
}

Hazards::Verdict Hazards::touch(Touch access, std::uint64_t address, int width, bool same_value) {
  Verdict verdict;
  access.time = now_;
  for (std::uint64_t index = address >> grain_bits_; index < (address + width) >> grain_bits_; ++index) {
    Cell& cell = cells_[index];
    if (access.operation != Operation::store && cell.write.time < block_start_) verdict.unwritten = true;
    // Atomics may meet, and so may threads that raise the same flag.
    const bool harmless =
        access.operation == cell.write.operation && (access.operation == Operation::atomic || same_value);
    if (!harmless && unordered(cell.write, access.thread)) verdict.rival = cell.write;
    if (access.operation == Operation::load) {
      const int warp = access.thread / warp_size;
      const bool keep = cell.earlier_read.time >= barrier_ && cell.earlier_read.thread / warp_size != warp;
      if (cell.read.thread != access.thread && !keep) cell.earlier_read = cell.read;
      cell.read = access;
    } else {
      if (unordered(cell.read, access.thread)) verdict.rival = cell.read;
      if (unordered(cell.earlier_read, access.thread)) verdict.rival = cell.earlier_read;
      cell.write = access;
    }
  }
  return verdict;
}

}  // namespace warpglass::trace
