#include "cuda/error.hpp"
#include "cuda/nvrtc.hpp"

namespace warpglass::cuda {

CompiledPtx compile_to_ptx(const std::string&, const std::filesystem::path&, const std::string&) {
  throw Unavailable(
      say("built-without-nvrtc",
          "This build has no NVRTC to compile CUDA source with. Install the CUDA toolkit, which needs "
          "no GPU, and build again; or give a .ptx file made by nvcc -ptx -lineinfo."));
}

}  // namespace warpglass::cuda
