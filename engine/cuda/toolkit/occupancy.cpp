#include "cuda/occupancy.hpp"

#include <algorithm>

#include <cuda_occupancy.h>

#include "cuda/error.hpp"
#include "model/text.hpp"

namespace warpglass::cuda {
namespace {

constexpr int warp_size = 32;
constexpr int most_block_threads = 1024;
constexpr int most_registers = 255;
constexpr int sm_registers = 65536;
constexpr std::size_t kib = 1024;

/// What a driver would report, and cuda_occupancy.h does not know by itself.
struct Capability {
  int major;
  int minor;
  int sm_threads;
  std::size_t sm_shared_kib;
  std::size_t block_shared_kib;  ///< after opting in
  int block_registers = sm_registers;

  std::string name() const { return std::to_string(major) + "." + std::to_string(minor); }
};

constexpr Capability capabilities[] = {
    {5, 0, 2048, 64, 48},    {5, 2, 2048, 96, 48},    {5, 3, 2048, 64, 48, 32768},
    {6, 0, 2048, 64, 48},    {6, 1, 2048, 96, 48},    {6, 2, 2048, 64, 48, 32768},
    {7, 0, 2048, 96, 96},    {7, 2, 2048, 96, 96},    {7, 5, 1024, 64, 64},
    {8, 0, 2048, 164, 163},  {8, 6, 1536, 100, 99},   {8, 7, 1536, 164, 163},
    {8, 8, 1536, 100, 99},   {8, 9, 1536, 100, 99},   {9, 0, 2048, 228, 227},
    {10, 0, 2048, 228, 227}, {10, 1, 1536, 228, 227}, {10, 3, 2048, 228, 227},
    {11, 0, 1536, 228, 227}, {12, 0, 1536, 100, 99},  {12, 1, 1536, 100, 99}};

const Capability& find_capability(int major, int minor) {
  std::vector<std::string> known;
  for (const Capability& each : capabilities) {
    if (each.major == major && each.minor == minor) return each;
    known.push_back(each.name());
  }
  throw Refusal(say("unknown-capability", "Compute capability {major}.{minor} is not one of {known}.",
                    {{"major", major}, {"minor", minor}, {"known", join(known, ", ")}})
                    .about("cc"));
}

void check_kernel(Count block_threads, int registers, Count shared_bytes) {
  if (block_threads < 1 || block_threads > most_block_threads) {
    throw Refusal(say("block-out-of-range", "A block has from 1 to {limit} threads, not {threads}.",
                      {{"limit", most_block_threads}, {"threads", block_threads}})
                      .about("block"));
  }
  if (registers < 0 || registers > most_registers) {
    throw Refusal(say("registers-out-of-range", "A thread has from 0 to {limit} registers, not {registers}.",
                      {{"limit", most_registers}, {"registers", registers}})
                      .about("registers"));
  }
  if (shared_bytes < 0) {
    throw Refusal(say("negative-shared-bytes", "A block has 0 or more bytes of shared memory, not {bytes}.",
                      {{"bytes", shared_bytes}})
                      .about("shared-bytes"));
  }
}

cudaOccDeviceProp properties_of(const Capability& capability) {
  cudaOccDeviceProp device;
  device.computeMajor = capability.major;
  device.computeMinor = capability.minor;
  device.maxThreadsPerBlock = most_block_threads;
  device.maxThreadsPerMultiprocessor = capability.sm_threads;
  device.regsPerBlock = capability.block_registers;
  device.regsPerMultiprocessor = sm_registers;
  device.warpSize = warp_size;
  device.sharedMemPerBlock = 48 * kib;
  device.sharedMemPerMultiprocessor = capability.sm_shared_kib * kib;
  device.sharedMemPerBlockOptin = capability.block_shared_kib * kib;
  device.reservedSharedMemPerBlock = capability.major >= 8 ? kib : 0;
  device.numSms = 1;
  return device;
}

/// Of limits that tie, the hardware's own come first: using less of a resource would then gain nothing.
const char* limiter(unsigned factors) {
  if ((factors & OCC_LIMIT_WARPS) != 0) return "warps";
  if ((factors & OCC_LIMIT_BLOCKS) != 0) return "blocks";
  return (factors & OCC_LIMIT_REGISTERS) != 0 ? "registers" : "shared-memory";
}

}  // namespace

Occupancy occupancy(int major, int minor, Count block_threads, int registers, Count shared_bytes) {
  const Capability& capability = find_capability(major, minor);
  check_kernel(block_threads, registers, shared_bytes);
  const cudaOccDeviceProp device = properties_of(capability);
  // The calculator counts bytes in an int. Whatever is past an SM's memory fails to launch alike.
  const auto shared = std::min(static_cast<std::size_t>(shared_bytes), device.sharedMemPerMultiprocessor + 1);

  cudaOccFuncAttributes kernel;
  kernel.maxThreadsPerBlock = most_block_threads;
  kernel.numRegs = registers;
  kernel.shmemLimitConfig = FUNC_SHMEM_LIMIT_OPTIN;
  kernel.maxDynamicSharedSizeBytes = shared;

  const cudaOccDeviceState state;
  cudaOccResult result{};
  if (cudaOccMaxActiveBlocksPerMultiprocessor(&result, &device, &kernel, &state,
                                              static_cast<int>(block_threads), shared) != CUDA_OCC_SUCCESS) {
    throw Unavailable(say("toolkit-lacks-capability",
                          "This build's CUDA toolkit does not know compute capability {capability}. Build "
                          "with a newer one.",
                          {{"capability", capability.name()}})
                          .about("cc"));
  }
  const int blocks = result.activeBlocksPerMultiprocessor;
  const Count threads = blocks * ceil_div(block_threads, warp_size) * warp_size;
  return {blocks, static_cast<double>(threads) / capability.sm_threads, limiter(result.limitingFactors)};
}

}  // namespace warpglass::cuda
