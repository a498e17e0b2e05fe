#pragma once

#include <algorithm>
#include <atomic>
#include <thread>

#include "platform/pages.hpp"
#include "simulator/checks/ordering.hpp"

// Where the check for races remembers who last touched each part of memory.
namespace warpglass::simulator {

/// One thread's access, or 0 for none. From the top, its bits hold the block's number plus 1, the time, the
/// instruction and the thread. A block's accesses since its last barrier are thus the largest records there
/// are.
using Record = std::uint64_t;

/// Shares out a record's bits, to suit one launch.
class RecordLayout {
 public:
  static constexpr int thread_bits = 10;

  RecordLayout(std::size_t instructions, Count blocks)
      : time_shift_(thread_bits + static_cast<int>(std::bit_width(instructions))),
        block_shift_(std::clamp(63 - static_cast<int>(std::bit_width(static_cast<std::uint64_t>(blocks) + 1)),
                                time_shift_ + 1, time_shift_ + 32)) {}

  Record start_of(Count block, std::uint64_t time) const {
    return (static_cast<Record>(block + 1) << block_shift_) + (time << time_shift_);
  }
  Time last_time() const { return static_cast<Time>((Record{1} << (block_shift_ - time_shift_)) - 1); }

  /// The bits that say whose access it is.
  Record owner_bits() const { return ~Record{0} << block_shift_ | ((1 << thread_bits) - 1); }

  Count block(Record record) const { return static_cast<Count>(record >> block_shift_) - 1; }
  Time time(Record record) const { return static_cast<Time>(record >> time_shift_) & last_time(); }
  std::size_t instruction(Record record) const { return record % (Record{1} << time_shift_) >> thread_bits; }
  static int thread(Record record) { return static_cast<int>(record % (1 << thread_bits)); }

 private:
  int time_shift_;
  int block_shift_;
};

/// Three records for each cell of an array: its last write, its last read, and a read by another thread. A
/// cell is as wide as the narrowest store, and a plane of records takes up memory only where it is used.
class Shadow {
 public:
  enum Plane { writes, reads, other_reads, planes };
  static constexpr Count page_cells = 512;

  /// Guards that many cells, while blocks run in parallel.
  struct alignas(64) Page {
    bool locked;
    bool has[planes];  ///< false where a plane is still all zeros

    void lock() {
      while (std::atomic_ref(locked).exchange(true, std::memory_order_acquire)) std::this_thread::yield();
    }
    void unlock() { std::atomic_ref(locked).store(false, std::memory_order_release); }
  };

  Shadow(Count bytes, int cell_bytes, bool is_dense)
      : cell_bits_(std::countr_zero(static_cast<unsigned>(cell_bytes))),
        cells_((bytes / cell_bytes / page_cells + 1) * page_cells),
        records_(planes * cells_ * sizeof(Record)),
        pages_(cells_ / page_cells * sizeof(Page)) {
    if (is_dense) records_.expect_dense_use();
    if (is_dense) pages_.expect_dense_use();
  }

  int cell_bits() const { return cell_bits_; }
  Record* plane(Plane which) const { return records_.as<Record>() + which * cells_; }
  Page& page_of(Count cell) const { return pages_.as<Page>()[static_cast<std::uint64_t>(cell) / page_cells]; }

 private:
  int cell_bits_;
  Count cells_;
  platform::ZeroPages records_;
  platform::ZeroPages pages_;
};

}  // namespace warpglass::simulator
