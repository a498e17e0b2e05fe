#pragma once

#include "cuda/timer.hpp"

namespace warpglass::cuda {

/// Takes under a tenth of a second, and for that while up to 1 GiB of the GPU's `free_bytes`.
Ceilings measure_ceilings(Gpu& gpu, KernelTimer& timer, Count free_bytes);

}  // namespace warpglass::cuda
