// Takes the place of this folder's other files in a build without the CUDA toolkit.
#include "cuda/api.hpp"
#include "cuda/error.hpp"
#include "cuda/occupancy.hpp"

namespace warpglass::cuda {

std::unique_ptr<Api> system_api() {
  throw Unavailable(
      say("no-toolkit",
          "This build has no GPU code. To add it, install the CUDA toolkit (12 or 13), put nvcc on "
          "PATH, and run ./dev build."));
}

Occupancy occupancy(int, int, Count, int, Count) {
  throw Unavailable(say("no-occupancy",
                        "This build has no occupancy calculator. To add it, install the CUDA toolkit (12 or "
                        "13), put nvcc on PATH, and run ./dev build. It needs no GPU."));
}

}  // namespace warpglass::cuda
