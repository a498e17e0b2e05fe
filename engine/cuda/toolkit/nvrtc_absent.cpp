#include "cuda/error.hpp"
#include "cuda/nvrtc.hpp"

namespace warpglass::cuda {

Compilation compile(const Source&) {
  throw Unavailable(
      say("built-without-nvrtc",
          "This build has no NVRTC to compile CUDA source with. Install the CUDA toolkit, which needs "
          "no GPU, and build again."));
}

}  // namespace warpglass::cuda
