#pragma once

#include <map>

#include <cuda.h>

#include "cuda/toolkit/toolkit.hpp"

namespace warpglass::cuda {

/// The few driver calls that load and launch kernels by name. The driver is loaded at run time, so that
/// the programs start without one.
class Driver {
 public:
  Driver();

  Function load(const KernelFile& file, const std::string& name);
  std::span<std::byte> variable(const KernelFile& file, const std::string& name) const;
  std::vector<std::byte> tensor_map(void* matrix, const TensorMap& layout) const;
  void launch(Function function, const Launch& launch, void** arguments, cudaStream_t stream) const;

  /// The launch with the most threads.
  std::optional<Launch> largest_launch(cudaGraph_t graph) const;

 private:
  platform::Library library_;
  decltype(cuModuleLoadData)* load_module_ = WARPGLASS_SYMBOL(library_, cuModuleLoadData);
  decltype(cuModuleGetFunction)* get_function_ = WARPGLASS_SYMBOL(library_, cuModuleGetFunction);
  decltype(cuModuleGetGlobal_v2)* get_global_ = WARPGLASS_SYMBOL(library_, cuModuleGetGlobal_v2);
  decltype(cuFuncGetAttribute)* get_attribute_ = WARPGLASS_SYMBOL(library_, cuFuncGetAttribute);
  decltype(cuFuncSetAttribute)* set_attribute_ = WARPGLASS_SYMBOL(library_, cuFuncSetAttribute);
  decltype(cuLaunchKernel)* launch_kernel_ = WARPGLASS_SYMBOL(library_, cuLaunchKernel);
  decltype(cuGraphKernelNodeGetParams_v2)* get_node_ =
      WARPGLASS_SYMBOL(library_, cuGraphKernelNodeGetParams_v2);
  std::map<std::pair<int, const KernelFile*>, CUmodule> modules_;  ///< by device; they end with its context
};

}  // namespace warpglass::cuda
