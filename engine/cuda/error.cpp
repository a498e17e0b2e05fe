#include "cuda/error.hpp"

namespace warpglass::cuda {
namespace {

Message out_of_memory(const std::string& call) {
  if (call == "cudaHostAlloc" || call == "cudaHostRegister") {
    return say("out-of-pinned-memory",
               "There is not enough pinned host memory ({call} failed). WSL and containers allow little; try "
               "a smaller size.",
               {{"call", call}});
  }
  return say("out-of-gpu-memory", "There is not enough free GPU memory ({call} failed); try a smaller size.",
             {{"call", call}});
}

Message old_driver(const ErrorContext& context) {
  if (context.driver_version == 0) return say("no-driver", "There is no NVIDIA driver on this computer.");
  return say("old-driver",
             "The NVIDIA driver is too old: it supports CUDA {has}, and this build needs CUDA {needs}, which "
             "is driver {driver} or later.",
             {{"has", version_text(context.driver_version)},
              {"needs", std::to_string(context.runtime_version / 1000)},
              {"driver", context.runtime_version >= 13000 ? "580" : "525"}});
}

Message explain(int code, const ErrorContext& context) {
  const NamedArgument gpu{"gpu", context.gpu.empty() ? "GPU" : context.gpu};
  switch (code) {
    case 2:
      return out_of_memory(context.call);
    case 34:
      return say("stub-driver", "There is no NVIDIA driver: only the toolkit's stub library was found.");
    case 35:
      return old_driver(context);
    case 46:
      return say("gpu-locked", "The {gpu} is locked or busy: its compute mode keeps this program out.",
                 {gpu});
    case 100:
      return say("no-gpu", "No NVIDIA GPU was found. If there is one, check CUDA_VISIBLE_DEVICES.");
    case 209:
      return say(
          "no-kernel-image",
          "This build has no code for the {gpu}. Build again on this computer; a card older than Turing "
          "needs the CUDA 12 toolkit.",
          {gpu});
    case 222:
      return say(
          "ptx-too-new",
          "The driver cannot compile this build's code for the {gpu}. Update it, or build again on this "
          "computer with the CUDA {toolkit} toolkit.",
          {gpu, {"toolkit", version_text(context.driver_version)}});
    case 700:
      return say("illegal-address", "The kernel touched an illegal address (CUDA error 700).");
    case 702:
      return say("watchdog",
                 "The display's watchdog stopped the kernel (CUDA error 702); try a smaller size.");
    case 803:
      return say(
          "driver-mismatch",
          "The NVIDIA driver's parts are of different versions. After an update, restart the computer.");
    case unknown_error:
      return say(
          "driver-asleep",
          "The NVIDIA driver failed (CUDA error 999), as it can after a suspend. Run again, which starts "
          "CUDA afresh. If that fails too, close every program that uses the GPU and run “sudo rmmod "
          "nvidia_uvm && sudo modprobe nvidia_uvm”, or restart the computer.");
    default:
      return say("cuda-error", "{call} failed: {description} (CUDA error {error:plain}).",
                 {{"call", context.call}, {"description", context.description}, {"error", code}});
  }
}

}  // namespace

CudaError::CudaError(int code, const ErrorContext& context) : Error(explain(code, context)), code_(code) {}

bool CudaError::sticky() const {
  return code_ == 226 || code_ == 700 || code_ == 702 || code_ == 710 || (code_ >= 714 && code_ <= 719) ||
         code_ == 721 || code_ == 810 || code_ == 911 || code_ == unknown_error;
}

std::string version_text(int cuda_version) {
  return std::to_string(cuda_version / 1000) + "." + std::to_string(cuda_version % 1000 / 10);
}

}  // namespace warpglass::cuda
