#pragma once

#include "cuda/gpu.hpp"
#include "cuda/timer.hpp"
#include "model/card.hpp"

namespace warpglass::cuda {

/// Runs the microbenchmarks of kernels/calibration.cu. They take a few tenths of a second, and for that while
/// up to 1 GiB of the GPU's `free_bytes`.
CardProfile calibrate(Gpu& gpu, KernelTimer& timer, Count free_bytes);

}  // namespace warpglass::cuda
