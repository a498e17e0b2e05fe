#pragma once

#include "cuda/kernel_call.hpp"
#include "experiments/folders/folder.hpp"
#include "experiments/own_kernel_file.hpp"

namespace warpglass::folders {

/// A launch of the manifest at some settings.
struct ShapedCall {
  KernelCall call;
  std::optional<Coverage> coverage;  ///< none for three axes
};

/// The settings as this launch has them: with its own block if it has one, which a 1D launch lays out along
/// x.
Params params_for(const LaunchEntry& launch, Params params);

/// A folder's compiled kernels, and the calls of them that its manifest describes.
class KernelCalls {
 public:
  /// Compiles the folder's sources for an architecture, such as 90. With none, they are files under kernels/,
  /// which are built in. Throws a Refusal that names a mistake, and cuda::Unavailable without NVRTC.
  KernelCalls(const Folder& folder, std::optional<int> architecture);

  /// Null if no launch uses that file.
  const KernelFile* file(std::string_view name) const;

  /// `arrays` are those that kernels get pointers to. Throws a Refusal for settings that it cannot have.
  ShapedCall call(const LaunchEntry& launch, const Params& params, const std::vector<Array>& arrays) const;

 private:
  struct Source {
    std::unique_ptr<const OwnKernelFile> own;
    const KernelFile* file = nullptr;
    KernelParameters kernels;
  };

  std::map<std::string, Source, std::less<>> sources_;
};

}  // namespace warpglass::folders
