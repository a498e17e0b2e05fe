#include "cuda/toolkit/driver.hpp"

#include <bit>

namespace warpglass::cuda {
namespace {

platform::Library load_driver() {
  if (const auto library = platform::Library::load({"libcuda.so.1"})) return *library;
  throw CudaError(cudaErrorInsufficientDriver, {});
}

}  // namespace

Driver::Driver() : library_(load_driver()) {}

Function Driver::load(const KernelFile& file, const std::string& name) {
  // PTX comes with no report, and its kernels go by their symbols.
  const auto compiled = file.report.empty() ? CompiledKernel{name} : file.compiled(name, 0);
  if (!compiled) {
    throw Error(say("no-such-kernel", "{file} has no kernel {name}.", {{"file", file.name}, {"name", name}}));
  }
  int device = 0;
  check(cudaGetDevice(&device), "cudaGetDevice");
  CUmodule& module = modules_[{device, &file}];
  if (module == nullptr) check(load_module_(&module, file.image.data()), "cuModuleLoadData");

  CUfunction handle = nullptr;
  check(get_function_(&handle, module, compiled->symbol.c_str()), "cuModuleGetFunction");
  Function function{.handle = handle};
  check(get_attribute_(&function.registers, CU_FUNC_ATTRIBUTE_NUM_REGS, handle), "cuFuncGetAttribute");

  // A launch may have over 48 KiB of shared memory only if its kernel has asked for that.
  int most_shared = 0;
  int static_shared = 0;
  check(cudaDeviceGetAttribute(&most_shared, cudaDevAttrMaxSharedMemoryPerBlockOptin, device),
        "cudaDeviceGetAttribute");
  check(get_attribute_(&static_shared, CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, handle), "cuFuncGetAttribute");
  if (most_shared > 48 << 10) {
    check(
        set_attribute_(handle, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, most_shared - static_shared),
        "cuFuncSetAttribute");
  }
  return function;
}

std::vector<std::byte> Driver::tensor_map(void* matrix, const TensorMap& layout) const {
  const cuuint64_t sides[] = {static_cast<cuuint64_t>(layout.size.width),
                              static_cast<cuuint64_t>(layout.size.height)};
  const cuuint64_t pitch = sides[0] * layout.element_bytes;
  const cuuint32_t box[] = {128U / layout.element_bytes, static_cast<cuuint32_t>(layout.box_rows)};
  const cuuint32_t steps[] = {1, 1};
  CUtensorMap map{};
  check(WARPGLASS_SYMBOL(library_, cuTensorMapEncodeTiled)(
            &map,
            layout.element_bytes == 2 ? CU_TENSOR_MAP_DATA_TYPE_BFLOAT16 : CU_TENSOR_MAP_DATA_TYPE_FLOAT32, 2,
            matrix, sides, &pitch, box, steps, CU_TENSOR_MAP_INTERLEAVE_NONE, CU_TENSOR_MAP_SWIZZLE_128B,
            CU_TENSOR_MAP_L2_PROMOTION_L2_128B, CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE),
        "cuTensorMapEncodeTiled");
  const auto bytes = std::as_bytes(std::span(&map, 1));
  return {bytes.begin(), bytes.end()};
}

std::span<std::byte> Driver::variable(const KernelFile& file, const std::string& name) const {
  int device = 0;
  check(cudaGetDevice(&device), "cudaGetDevice");
  CUdeviceptr address = 0;
  std::size_t bytes = 0;
  const CUresult result = get_global_(&address, &bytes, modules_.at({device, &file}), name.c_str());
  if (result == CUDA_ERROR_NOT_FOUND) return {};
  check(result, "cuModuleGetGlobal");
  return {std::bit_cast<std::byte*>(address), bytes};
}

void Driver::launch(Function function, const Launch& launch, void** arguments, cudaStream_t stream) const {
  const auto& [grid, block, shared_bytes] = launch;
  check(launch_kernel_(static_cast<CUfunction>(function.handle), grid.x, grid.y, grid.z, block.x, block.y,
                       block.z, shared_bytes, stream, arguments, nullptr),
        "cuLaunchKernel");
}

std::optional<Launch> Driver::largest_launch(cudaGraph_t graph) const {
  std::size_t count = 0;
  check(cudaGraphGetNodes(graph, nullptr, &count), "cudaGraphGetNodes");
  std::vector<cudaGraphNode_t> nodes(count);
  if (count > 0) check(cudaGraphGetNodes(graph, nodes.data(), &count), "cudaGraphGetNodes");

  std::optional<Launch> largest;
  for (auto* node : nodes) {
    cudaGraphNodeType type{};
    check(cudaGraphNodeGetType(node, &type), "cudaGraphNodeGetType");
    if (type != cudaGraphNodeTypeKernel) continue;
    CUDA_KERNEL_NODE_PARAMS kernel{};
    check(get_node_(node, &kernel), "cuGraphKernelNodeGetParams");
    const Launch launch{{kernel.gridDimX, kernel.gridDimY, kernel.gridDimZ},
                        {kernel.blockDimX, kernel.blockDimY, kernel.blockDimZ},
                        kernel.sharedMemBytes};
    if (!largest || launch.threads() > largest->threads()) largest = launch;
  }
  return largest;
}

}  // namespace warpglass::cuda
