// Takes the place of this folder's other files in a build without the CUDA toolkit.
#include "cuda/api.hpp"
#include "cuda/error.hpp"

namespace warpglass::cuda {

std::unique_ptr<Api> system_api() {
  throw Unavailable(
      say("no-toolkit",
          "This build has no GPU code. To add it, install the CUDA toolkit (12 or 13), put nvcc on "
          "PATH, and run ./dev build."));
}

}  // namespace warpglass::cuda
