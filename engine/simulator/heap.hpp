#pragma once

#include <cstdint>
#include <map>
#include <utility>

#include "model/value.hpp"

namespace warpglass::simulator {

/// What a kernel's malloc() and free() share out. An address is never given twice, so one thread's use of
/// a piece cannot look like a race with its last owner's.
class Heap {
 public:
  static constexpr Count address_bytes = Count{1} << 32;

  std::uint64_t start = 0;  ///< 0 until a kernel needs it
  Count limit = 8 << 20;    ///< on the bytes in use, as cudaLimitMallocHeapSize

  /// Gives 0 if there is no room.
  std::uint64_t allocate(std::uint64_t bytes) {
    if (bytes > static_cast<std::uint64_t>(limit - used_)) return 0;
    // The gap after a piece stays unwritten, so a read just past its end is found.
    const Count taken = static_cast<Count>(bytes) / 16 * 16 + 32;
    if (next_ + taken > address_bytes) return 0;
    used_ += pieces_[start + next_] = static_cast<Count>(bytes);
    return start + std::exchange(next_, next_ + taken);
  }

  /// Returns false for an address that is not in use.
  bool release(std::uint64_t address) {
    const auto piece = pieces_.extract(address);
    if (piece) used_ -= piece.mapped();
    return address == 0 || !piece.empty();
  }

 private:
  std::map<std::uint64_t, Count> pieces_;
  Count next_ = 0;
  Count used_ = 0;
};

}  // namespace warpglass::simulator
