// What the one device is, from its card's profile.
#include <cuda_runtime_api.h>

#include "ptx/call_stack.hpp"
#include "runtime/runtime.hpp"

using namespace warpglass;
using namespace warpglass::runtime;

namespace {

/// A profile has only the product of the memory's clock and its width, which is what programs work out.
constexpr int memory_bus_bits = 5120;

int memory_kilohertz(const CardProfile& card) {
  return static_cast<int>(card.gpu.peak_bytes_per_second * 8 / memory_bus_bits / 2 / 1000);
}

int kilohertz(const CardProfile& card) {
  return static_cast<int>(std::round(card.clock_rate / 5e6)) * 5000;
}

void check_device(int device) {
  if (device != 0) throw Failure{cudaErrorInvalidDevice, term("There is one GPU, and its number is 0.")};
}

cudaDeviceProp properties_of(const CardProfile& card) {
  cudaDeviceProp made{};
  card.gpu.name.copy(made.name, sizeof made.name - 1);
  made.major = card.gpu.major;
  made.minor = card.gpu.minor;
  made.multiProcessorCount = card.gpu.multiprocessors;
  made.totalGlobalMem = card.gpu.memory_bytes;
  made.l2CacheSize = static_cast<int>(card.gpu.l2_bytes);
  made.memoryBusWidth = memory_bus_bits;
  made.regsPerBlock = card.sm.block_registers;
  made.regsPerMultiprocessor = card.sm.registers;
  made.maxThreadsPerMultiProcessor = card.sm.threads;
  made.maxBlocksPerMultiProcessor = card.sm.blocks;
  made.sharedMemPerMultiprocessor = card.sm.shared_bytes;
  made.sharedMemPerBlockOptin = card.sm.block_shared_bytes;
  made.reservedSharedMemPerBlock = card.sm.reserved_shared_bytes;

  made.warpSize = warp_size;
  made.maxThreadsPerBlock = made.maxThreadsDim[0] = made.maxThreadsDim[1] = most_block_threads;
  made.maxThreadsDim[2] = 64;
  made.memPitch = made.maxGridSize[0] = INT32_MAX;
  made.maxGridSize[1] = made.maxGridSize[2] = 65535;
  made.sharedMemPerBlock = std::size_t{48} << 10;
  made.totalConstMem = std::size_t{64} << 10;
  made.textureAlignment = 512;
  made.asyncEngineCount = 2;
  made.canMapHostMemory = made.concurrentKernels = made.unifiedAddressing = made.managedMemory =
      made.concurrentManagedAccess = 1;
  made.cooperativeLaunch = made.memoryPoolsSupported = made.hostRegisterSupported =
      made.streamPrioritiesSupported = 1;
  made.canUseHostPointerForRegisteredMem = 1;
#if CUDART_VERSION < 13000
  made.clockRate = kilohertz(card);
  made.memoryClockRate = memory_kilohertz(card);
  made.deviceOverlap = 1;
#endif
  return made;
}

/// Any other attribute is of something that the simulated GPU lacks, and so is 0.
std::map<cudaDeviceAttr, std::size_t> attributes_of(const CardProfile& card) {
  const cudaDeviceProp known = properties_of(card);
  return {{cudaDevAttrMaxThreadsPerBlock, known.maxThreadsPerBlock},
          {cudaDevAttrMaxBlockDimX, known.maxThreadsDim[0]},
          {cudaDevAttrMaxBlockDimY, known.maxThreadsDim[1]},
          {cudaDevAttrMaxBlockDimZ, known.maxThreadsDim[2]},
          {cudaDevAttrMaxGridDimX, known.maxGridSize[0]},
          {cudaDevAttrMaxGridDimY, known.maxGridSize[1]},
          {cudaDevAttrMaxGridDimZ, known.maxGridSize[2]},
          {cudaDevAttrMaxSharedMemoryPerBlock, known.sharedMemPerBlock},
          {cudaDevAttrMaxSharedMemoryPerBlockOptin, known.sharedMemPerBlockOptin},
          {cudaDevAttrMaxSharedMemoryPerMultiprocessor, known.sharedMemPerMultiprocessor},
          {cudaDevAttrReservedSharedMemoryPerBlock, known.reservedSharedMemPerBlock},
          {cudaDevAttrTotalConstantMemory, known.totalConstMem},
          {cudaDevAttrWarpSize, known.warpSize},
          {cudaDevAttrMaxPitch, known.memPitch},
          {cudaDevAttrMaxRegistersPerBlock, known.regsPerBlock},
          {cudaDevAttrMaxRegistersPerMultiprocessor, known.regsPerMultiprocessor},
          {cudaDevAttrTextureAlignment, known.textureAlignment},
          {cudaDevAttrMultiProcessorCount, known.multiProcessorCount},
          {cudaDevAttrMaxThreadsPerMultiProcessor, known.maxThreadsPerMultiProcessor},
          {cudaDevAttrMaxBlocksPerMultiprocessor, known.maxBlocksPerMultiProcessor},
          {cudaDevAttrComputeCapabilityMajor, known.major},
          {cudaDevAttrComputeCapabilityMinor, known.minor},
          {cudaDevAttrL2CacheSize, known.l2CacheSize},
          {cudaDevAttrGlobalMemoryBusWidth, known.memoryBusWidth},
          {cudaDevAttrAsyncEngineCount, known.asyncEngineCount},
          {cudaDevAttrClockRate, kilohertz(card)},
          {cudaDevAttrMemoryClockRate, memory_kilohertz(card)},
          {cudaDevAttrGpuOverlap, 1},
          {cudaDevAttrCanMapHostMemory, 1},
          {cudaDevAttrConcurrentKernels, 1},
          {cudaDevAttrUnifiedAddressing, 1},
          {cudaDevAttrManagedMemory, 1},
          {cudaDevAttrConcurrentManagedAccess, 1},
          {cudaDevAttrCooperativeLaunch, 1},
          {cudaDevAttrMemoryPoolsSupported, 1},
          {cudaDevAttrHostRegisterSupported, 1},
          {cudaDevAttrStreamPrioritiesSupported, 1},
          {cudaDevAttrCanUseHostPointerForRegisteredMem, 1}};
}

}  // namespace

extern "C" {

cudaError_t cudaGetDeviceCount(int* count) {
  return answer(__func__, [&](Gpu&, Call&) { result_at(count) = 1; });
}

cudaError_t cudaGetDevice(int* device) {
  return answer(__func__, [&](Gpu&, Call&) { result_at(device) = 0; });
}

cudaError_t cudaChooseDevice(int* device, const cudaDeviceProp*) {
  return answer(__func__, [&](Gpu&, Call&) { result_at(device) = 0; });
}

cudaError_t cudaSetDevice(int device) {
  return answer(__func__, [&](Gpu&, Call&) { check_device(device); });
}

cudaError_t cudaGetDeviceProperties(cudaDeviceProp* properties, int device) {
  return answer(__func__, [&](Gpu& gpu, Call&) {
    check_device(device);
    result_at(properties) = properties_of(gpu.settings.card);
  });
}

cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr attribute, int device) {
  return answer(__func__, [&](Gpu& gpu, Call&) {
    check_device(device);
    result_at(value) = static_cast<int>(attributes_of(gpu.settings.card)[attribute]);
  });
}

cudaError_t cudaDeviceCanAccessPeer(int* can, int device, int peer) {
  return answer(__func__, [&](Gpu&, Call&) {
    check_device(device);
    check_device(peer);
    result_at(can) = 0;
  });
}

cudaError_t cudaRuntimeGetVersion(int* version) {
  return answer(__func__, [&](Gpu&, Call&) { result_at(version) = CUDART_VERSION; });
}

cudaError_t cudaDriverGetVersion(int* version) {
  return answer(__func__, [&](Gpu&, Call&) { result_at(version) = CUDART_VERSION; });
}

cudaError_t cudaDeviceReset() {
  return answer(__func__, [&](Gpu& gpu, Call& call) {
    gpu.reset(call.place);
    Runtime::get().thread().last_error = cudaSuccess;
  });
}

cudaError_t cudaDeviceSetLimit(cudaLimit limit, size_t value) {
  return serve(__func__, [&](Gpu& gpu, Call&) {
    if (limit == cudaLimitMallocHeapSize) gpu.device.memory().heap().limit = static_cast<Count>(value);
  });
}

cudaError_t cudaDeviceGetLimit(size_t* value, cudaLimit limit) {
  return answer(__func__, [&](Gpu& gpu, Call&) {
    result_at(value) = 0;
    if (limit == cudaLimitStackSize) *value = ptx::CallStack::bytes;
    if (limit == cudaLimitPrintfFifoSize) *value = simulator::most_output_bytes;
    if (limit == cudaLimitMallocHeapSize) *value = gpu.device.memory().heap().limit;
  });
}

// These change how fast a GPU is, or how the host waits for it, and no result.
cudaError_t cudaSetDeviceFlags(unsigned) {
  return cudaSuccess;
}
cudaError_t cudaDeviceSetCacheConfig(cudaFuncCache) {
  return cudaSuccess;
}
cudaError_t cudaDeviceSetSharedMemConfig(cudaSharedMemConfig) {
  return cudaSuccess;
}
cudaError_t cudaFuncSetCacheConfig(const void*, cudaFuncCache) {
  return cudaSuccess;
}
cudaError_t cudaFuncSetSharedMemConfig(const void*, cudaSharedMemConfig) {
  return cudaSuccess;
}
cudaError_t cudaStreamSetAttribute(cudaStream_t, cudaStreamAttrID, const cudaStreamAttrValue*) {
  return cudaSuccess;
}
cudaError_t cudaCtxResetPersistingL2Cache() {
  return cudaSuccess;
}
cudaError_t cudaProfilerStart() {
  return cudaSuccess;
}
cudaError_t cudaProfilerStop() {
  return cudaSuccess;
}

}  // extern "C"
