#include "trace/hazards.hpp"

#include <span>

namespace warpglass::trace {

Hazards::Hazards(Count bytes, int grain, int warps)
    : grain_bits_(std::countr_zero(static_cast<unsigned>(grain))),
      cells_(ceil_div(bytes, grain)),
      met_(static_cast<std::size_t>(warps) * warp_size) {}

void Hazards::start_block() {
  block_barrier();
  block_start_ = barrier_;
}

void Hazards::block_barrier() {
  barrier_ = ++now_;
  reads_.clear();
}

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

inline void Hazards::check(Verdict& verdict, int lane, const Touch& earlier, Operation operation,
                           int thread) const {
  if (earlier.time < barrier_ || verdict.racing >= 0 || !unordered(earlier, thread)) return;
  verdict.racing = lane;
  verdict.rival = earlier;
  verdict.rival_operation = operation;
}

Hazards::Verdict Hazards::read(const Access& access, Mask lanes) {
  constexpr std::size_t most_waiting = 8192;
  if (reads_.size() >= most_waiting) settle_reads();
  const int first = access.at.warp * warp_size;
  const int grains = access.width >> grain_bits_;
  Read made{{now_, first, access.at.line}, lanes, grains, {}};
  for (int lane = 0; lane < warp_size; ++lane)
    made.cells[lane] = static_cast<std::uint32_t>(access.addresses[lane] >> grain_bits_);
  reads_.push_back(made);

  Verdict verdict;
  const Cell* cells = cells_.data();
  const Count earliest = block_start_;
  const Count latest = barrier_;
  for (int grain = 0; grain < grains; ++grain) {
    for (Mask rest = lanes; rest != 0; rest &= rest - 1) {
      const int lane = std::countr_zero(rest);
      const Cell& cell = cells[made.cells[lane] + grain];
      if (cell.write.time >= earliest && cell.write.time < latest) continue;
      if (cell.write.time < earliest && verdict.unwritten < 0) verdict.unwritten = lane;
      check(verdict, lane, cell.write, cell.writer, first + lane);
    }
  }
  return verdict;
}

void Hazards::settle_reads() {
  for (const Read& waiting : reads_) {
    const int warp = waiting.first.thread / warp_size;
    for_each_lane(waiting.lanes, [&](int lane) {
      const Touch touch{waiting.first.time, waiting.first.thread + lane, waiting.first.line};
      for (Cell& cell : std::span(cells_).subspan(waiting.cells[lane], waiting.grains)) {
        const bool keep = cell.earlier_read.time >= barrier_ && cell.earlier_read.thread / warp_size != warp;
        if (!keep && cell.read.thread != touch.thread) cell.earlier_read = cell.read;
        cell.read = touch;
      }
    });
  }
  reads_.clear();
}

Hazards::Verdict Hazards::touch(const Access& access, Mask lanes, Mask changed) {
  const Operation operation = access.operation;
  if (operation == Operation::load) return read(access, lanes);
  settle_reads();
  Verdict verdict;
  const int grains = access.width >> grain_bits_;
  for (; lanes != 0; lanes &= lanes - 1) {
    const int lane = std::countr_zero(lanes);
    const Touch touch{now_, access.at.warp * warp_size + lane, access.at.line};
    for (Cell& cell : std::span(cells_).subspan(access.addresses[lane] >> grain_bits_, grains)) {
      if (cell.write.time < block_start_ && operation == Operation::atomic && verdict.unwritten < 0)
        verdict.unwritten = lane;
      check(verdict, lane, cell.earlier_read, Operation::load, touch.thread);
      check(verdict, lane, cell.read, Operation::load, touch.thread);
      // Atomics may meet, and so may threads that raise the same flag.
      const bool harmless =
          operation == cell.writer && (operation == Operation::atomic || !has_lane(changed, lane));
      if (!harmless) check(verdict, lane, cell.write, cell.writer, touch.thread);
      cell.write = touch;
      cell.writer = operation;
    }
  }
  return verdict;
}

}  // namespace warpglass::trace
