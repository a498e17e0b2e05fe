#pragma once

#include <cstddef>
#include <span>

namespace warpglass::platform {

/// Writes these bytes back to DRAM, and drops them from the caches of every core.
void evict_from_caches(std::span<const std::byte> bytes);

}  // namespace warpglass::platform
