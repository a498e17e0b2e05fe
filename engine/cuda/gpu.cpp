#include "cuda/gpu.hpp"

namespace warpglass::cuda {

BoundKernel::BoundKernel(Api& api, Function function, const KernelCall& call, std::span<void* const> arrays)
    : api_(&api),
      function_(function),
      launch_(call.launch.value()),
      arguments_(bind_arguments(call, arrays)) {
  for (std::size_t i = 0; i < arguments_.size(); ++i) {
    const Argument& given = call.arguments[i];
    if (given.tensor_map) arguments_[i] = api.tensor_map(arrays[given.arrays.front()], *given.tensor_map);
    addresses_.push_back(arguments_[i].data());
  }
}

Gpu::Gpu(Api& api, int device, GpuInfo info) : api_(&api), device_(device), info_(std::move(info)) {
  select();
}

StreamId Gpu::stream(std::size_t number) {
  while (streams_.size() <= number) streams_.emplace_back(*api_);
  return streams_[number];
}

Blas& Gpu::blas(std::size_t stream_number) {
  auto& handle = blas_[stream_number];
  if (!handle) handle = api_->create_blas(stream(stream_number));
  return *handle;
}

Function Gpu::function(const KernelCall& call) {
  const std::pair key{call.file, call.name};
  auto entry = functions_.find(key);
  if (entry == functions_.end()) entry = functions_.emplace(key, api_->load(*call.file, call.name)).first;
  return entry->second;
}

BoundKernel Gpu::bind(const KernelCall& call, std::span<void* const> arrays) {
  const Function loaded = function(call);
  for (const auto& [name, bytes] : call.constants) {
    const std::span<std::byte> variable = api_->variable(*call.file, name);
    if (variable.empty()) continue;
    check_constant(name, std::ssize(variable), std::ssize(bytes));
    api_->copy(variable.data(), bytes.data(), std::ssize(bytes), stream());
    api_->synchronize(stream());
  }
  return {*api_, loaded, call, arrays};
}

}  // namespace warpglass::cuda
