#pragma once

#include <vector>

#include "simulator/timing/costs.hpp"

namespace warpglass::timing {

/// Something that serves in order of arrival.
struct Queue {
  double free_at = 0;

  /// Returns when the service starts.
  double serve(double arrival, double cycles) {
    const double start = std::max(arrival, free_at);
    free_at = start + cycles;
    return start;
  }
};

/// One SM's L1 cache, and its way to L2 and DRAM.
class MemoryPath {
 public:
  struct Setting {
    double l1_bytes = 0;
    double sharers = 0;    ///< the SMs that share L2 and DRAM; with 0, nothing ever queues
    double dram_load = 0;  ///< the share of the time for which DRAM is busy
  };

  MemoryPath(const Costs& costs, Setting setting);

  struct Served {
    double accepted = 0;  ///< when the warp may go on
    double done = 0;      ///< when the data is in its registers
  };
  /// A block that runs again, in the place of one that was not traced, has another `identity` and so other
  /// data.
  Served serve(double now, const BlockTrace& trace, const Step& step, std::uint64_t identity,
               std::uint64_t slot);

  void clear_l1() { fills_ += setting_.l1_bytes; }
  /// When the last store has arrived.
  double drained() const;

  /// What an instruction's loads asked of L1, and what L1 passed on.
  struct Misses {
    double lines = 0;
    double port = 0;
    double l2 = 0;
    double sectors = 0;
  };
  const std::vector<Misses>& misses() const { return misses_; }

 private:
  struct Entry {
    std::uint64_t key = 0;
    double used = 0;  ///< `fills_` at its last use
    std::array<double, line_sectors> ready{};
    unsigned sectors = 0;
  };

  Entry& look_up(std::uint64_t key, bool allocates);
  /// Returns when L2 has the line's data.
  double go_beyond(double now, Costs::Transfer transfer, const Footprint::Traffic* dram);
  double random();

  const Costs& costs_;
  Setting setting_;
  std::vector<Entry> entries_;
  Entry absent_;
  double fills_ = 0;
  Queue port_;
  Queue l2_;
  Queue dram_;
  Queue atomics_;
  std::vector<Misses> misses_;
  std::uint64_t random_state_ = 1;
};

}  // namespace warpglass::timing
