#include "model/card.hpp"

#include <algorithm>

namespace warpglass {

double CopyTimes::seconds_for(Count bytes) const {
  std::size_t above = 1;
  while (above + 1 < sizes.size() && sizes[above] < bytes) ++above;
  const double along = static_cast<double>(std::max(bytes, sizes.front()) - sizes[above - 1]) /
                       (sizes[above] - sizes[above - 1]);
  return seconds[above - 1] + along * std::max(seconds[above] - seconds[above - 1], 0.0);
}

double CopyTimes::rate() const {
  return sizes.back() / seconds.back();
}

Ceilings CardProfile::ceilings() const {
  // A fused multiply-add is two operations.
  const double operations = 2.0 * warp_size * sm.schedulers * gpu.multiprocessors * clock_rate;
  return {.empty_kernel_seconds = empty_kernel_seconds,
          .launch_seconds = launch_seconds,
          .dram_rate = dram_read_rate,
          .l2_rate = l2_rate,
          .upload_rate = pinned_upload.rate(),
          .download_rate = pinned_download.rate(),
          .float_rate = operations / float_cycles,
          .double_rate = operations / double_cycles};
}

}  // namespace warpglass
