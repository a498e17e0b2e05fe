#pragma once

#include "model/launch.hpp"

namespace warpglass::cuda {

/// How many blocks of a kernel fit on one SM of that compute capability. Needs no GPU. `registers` are
/// each thread's. `shared_bytes` are each block's, static and dynamic together, and the kernel is taken to
/// have opted in to more than 48 KB.
///
/// A block that needs more registers or shared memory than an SM can give has 0 blocks and its limiter.
/// Throws a Refusal about `cc`, `block`, `registers` or `shared-bytes` for a value that no kernel can have,
/// and Unavailable in a build without the toolkit.
Occupancy occupancy(int major, int minor, Count block_threads, int registers, Count shared_bytes);

}  // namespace warpglass::cuda
