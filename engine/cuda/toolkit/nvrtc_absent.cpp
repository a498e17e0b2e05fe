#include "cuda/error.hpp"
#include "cuda/nvrtc.hpp"

namespace warpglass::cuda {

Compilation compile(const Source&) {
  throw Unavailable(
      say("built-without-nvrtc",
          "This build has no NVRTC to compile CUDA source with. Build it again with ./dev, which "
          "fetches that."));
}

}  // namespace warpglass::cuda
