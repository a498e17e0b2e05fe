#include "cuda/toolkit/cub.hpp"
#include "cuda/toolkit/driver.hpp"
#include "cuda/toolkit/throttle.hpp"
#include "cuda/toolkit/toolkit.hpp"
#include "model/text.hpp"
#include "platform/toolkit.hpp"

/// Calls the runtime, and throws an error that names the call.
#define CHECKED(function, ...) check(function(__VA_ARGS__), #function)

namespace warpglass::cuda {
namespace {

GpuInfo describe(int device) {
  cudaDeviceProp properties{};
  CHECKED(cudaGetDeviceProperties, &properties, device);
  const auto attribute = [&](cudaDeviceAttr which) {
    int value = 0;
    CHECKED(cudaDeviceGetAttribute, &value, which, device);
    return value;
  };
  const double transfers_per_second = 2e3 * attribute(cudaDevAttrMemoryClockRate);  // kHz, at both edges
  GpuInfo gpu{.name = properties.name,
              .major = properties.major,
              .minor = properties.minor,
              .multiprocessors = properties.multiProcessorCount,
              .memory_bytes = static_cast<Count>(properties.totalGlobalMem),
              .free_bytes = static_cast<Count>(properties.totalGlobalMem),
              .l2_bytes = properties.l2CacheSize,
              .peak_bytes_per_second = transfers_per_second * properties.memoryBusWidth / 8,
              .watchdog = attribute(cudaDevAttrKernelExecTimeout) != 0,
              .can_map = properties.canMapHostMemory != 0,
              .can_register = attribute(cudaDevAttrHostRegisterSupported) != 0,
              .has_managed = properties.managedMemory != 0,
              .concurrent_managed = properties.concurrentManagedAccess != 0,
              .integrated = properties.integrated != 0};
  CHECKED(cudaDriverGetVersion, &gpu.driver_version);
  CHECKED(cudaRuntimeGetVersion, &gpu.runtime_version);
  return gpu;
}

class RuntimeApi final : public Api {
 public:
  std::vector<GpuInfo> gpus() override {
    int count = 0;
    CHECKED(cudaGetDeviceCount, &count);
    if (count == 0) check(cudaErrorNoDevice, "cudaGetDeviceCount");
    std::vector<GpuInfo> all;
    for (int device = 0; device < count; ++device) all.push_back(describe(device));
    if (!driver_) driver_.emplace();
    return all;
  }

  void select(int device) override { CHECKED(cudaSetDevice, device); }

  Count free_bytes() override {
    std::size_t free = 0;
    std::size_t total = 0;
    CHECKED(cudaMemGetInfo, &free, &total);
    return static_cast<Count>(free);
  }

  SmLimits sm_limits() override {
    int device = 0;
    cudaDeviceProp card{};
    CHECKED(cudaGetDevice, &device);
    CHECKED(cudaGetDeviceProperties, &card, device);
    return {.threads = card.maxThreadsPerMultiProcessor,
            .blocks = card.maxBlocksPerMultiProcessor,
            .registers = card.regsPerMultiprocessor,
            .block_registers = card.regsPerBlock,
            .schedulers = card.major == 6 && card.minor == 0 ? 2 : 4,
            .shared_bytes = static_cast<int>(card.sharedMemPerMultiprocessor),
            .block_shared_bytes = static_cast<int>(card.sharedMemPerBlockOptin),
            .reserved_shared_bytes = static_cast<int>(card.reservedSharedMemPerBlock)};
  }

  std::optional<std::string> throttled_by() override {
    int device = 0;
    char bus_id[32];
    CHECKED(cudaGetDevice, &device);
    CHECKED(cudaDeviceGetPCIBusId, bus_id, sizeof bus_id, device);
    if (!throttle_) throttle_.emplace();
    return throttle_->cause(bus_id);
  }

  void* allocate(Memory kind, Count bytes) override {
    void* pointer = nullptr;
    if (kind == Memory::device) {
      CHECKED(cudaMalloc, &pointer, bytes);
    } else if (kind == Memory::pinned || kind == Memory::mapped) {
      CHECKED(cudaHostAlloc, &pointer, bytes,
              kind == Memory::mapped ? cudaHostAllocMapped : cudaHostAllocDefault);
    } else {
      CHECKED(cudaMallocManaged, &pointer, bytes,
              kind == Memory::managed ? cudaMemAttachGlobal : cudaMemAttachHost);
    }
    return pointer;
  }

  // Releasing fails only after a sticky error, which has been reported already.
  void release(Memory kind, void* pointer) noexcept override {
    kind == Memory::pinned || kind == Memory::mapped ? cudaFreeHost(pointer) : cudaFree(pointer);
  }
  void unregister_host(void* pointer) noexcept override { cudaHostUnregister(pointer); }
  void destroy(StreamId stream) noexcept override { cudaStreamDestroy(native(stream)); }
  void destroy(EventId event) noexcept override { cudaEventDestroy(native(event)); }

  void register_host(void* pointer, Count bytes) override {
    CHECKED(cudaHostRegister, pointer, bytes, cudaHostRegisterMapped);
  }

  void* device_pointer(void* mapped) override {
    void* pointer = nullptr;
    CHECKED(cudaHostGetDevicePointer, &pointer, mapped, 0);
    return pointer;
  }

  void copy(void* to, const void* from, Count bytes, StreamId stream) override {
    CHECKED(cudaMemcpyAsync, to, from, bytes, cudaMemcpyDefault, native(stream));
  }

  void fill(void* to, int byte, Count bytes, StreamId stream) override {
    CHECKED(cudaMemsetAsync, to, byte, bytes, native(stream));
  }

  void prefetch(void* managed, Count bytes, Side to, StreamId stream) override {
    int device = cudaCpuDeviceId;
    if (to == Side::device) CHECKED(cudaGetDevice, &device);
#if CUDART_VERSION >= 13000
    const cudaMemLocation place{to == Side::device ? cudaMemLocationTypeDevice : cudaMemLocationTypeHost,
                                device};
    CHECKED(cudaMemPrefetchAsync, managed, bytes, place, 0, native(stream));
#else
    CHECKED(cudaMemPrefetchAsync, managed, bytes, device, native(stream));
#endif
  }

  void attach(void* managed, Side to, StreamId stream) override {
    CHECKED(cudaStreamAttachMemAsync, native(stream), managed, 0,
            to == Side::host ? cudaMemAttachHost : cudaMemAttachSingle);
  }

  StreamId create_stream() override {
    cudaStream_t stream = nullptr;
    CHECKED(cudaStreamCreateWithFlags, &stream, cudaStreamNonBlocking);
    return StreamId{reinterpret_cast<std::uintptr_t>(stream)};
  }

  EventId create_event() override {
    cudaEvent_t event = nullptr;
    CHECKED(cudaEventCreate, &event);
    return EventId{reinterpret_cast<std::uintptr_t>(event)};
  }

  void record(EventId event, StreamId stream) override {
    CHECKED(cudaEventRecord, native(event), native(stream));
  }
  void wait(StreamId stream, EventId event) override {
    CHECKED(cudaStreamWaitEvent, native(stream), native(event), 0);
  }
  void synchronize(StreamId stream) override {
    CHECKED(cudaStreamSynchronize, native(stream));
  }

  double seconds_between(EventId start, EventId end) override {
    float milliseconds = 0;
    CHECKED(cudaEventElapsedTime, &milliseconds, native(start), native(end));
    return milliseconds / 1e3;
  }

  Function load(const KernelFile& file, const std::string& name) override {
    return driver_->load(file, name);
  }

  std::span<std::byte> variable(const KernelFile& file, const std::string& name) override {
    return driver_->variable(file, name);
  }

  std::vector<std::byte> tensor_map(void* matrix, const TensorMap& layout) override {
    return driver_->tensor_map(matrix, layout);
  }

  void launch(Function function, const Launch& launch, void** arguments, StreamId stream) override {
    driver_->launch(function, launch, arguments, native(stream));
  }

  std::optional<Launch> observe_launch(StreamId stream, const std::function<void()>& enqueue) override {
    CHECKED(cudaStreamBeginCapture, native(stream), cudaStreamCaptureModeThreadLocal);
    try {
      enqueue();
    } catch (const Error&) {
      // The work cannot be captured, which ending the capture reports again.
    }
    cudaGraph_t captured = nullptr;
    const cudaError_t ended = cudaStreamEndCapture(native(stream), &captured);
    const std::unique_ptr<CUgraph_st, cudaError_t (*)(cudaGraph_t)> graph(captured, cudaGraphDestroy);
    if (ended == cudaSuccess) return driver_->largest_launch(graph.get());
    cudaGetLastError();
    return std::nullopt;
  }

  std::unique_ptr<Blas> create_blas(StreamId stream) override {
    return create_cublas(native(stream));
  }

  void cub_add(const float* x, const float* y, float* z, Count n, StreamId stream) override {
    check(transform_add(x, y, z, n, native(stream)), "cub::DeviceTransform");
  }

  void cub_add(const double* x, const double* y, double* z, Count n, StreamId stream) override {
    check(transform_add(x, y, z, n, native(stream)), "cub::DeviceTransform");
  }

  void cub_add(const std::uint32_t* x, const std::uint32_t* y, std::uint32_t* z, Count n,
               StreamId stream) override {
    check(transform_add(x, y, z, n, native(stream)), "cub::DeviceTransform");
  }

  void cub_sum(const float* x, float* sum, Count n, std::span<std::byte> scratch, StreamId stream) override {
    check(reduce_sum(x, sum, n, scratch.data(), scratch.size(), native(stream)), "cub::DeviceReduce");
  }

  void cub_scan(const std::uint32_t* x, std::uint32_t* y, Count n, std::span<std::byte> scratch,
                StreamId stream) override {
    check(inclusive_scan(x, y, static_cast<int>(n), scratch.data(), scratch.size(), native(stream)),
          "cub::DeviceScan");
  }

  void cub_histogram(const std::uint8_t* keys, Count n, std::span<std::uint32_t> counts,
                     std::span<std::byte> scratch, StreamId stream) override {
    check(histogram_even(keys, static_cast<int>(n), counts.data(), static_cast<int>(counts.size()),
                         scratch.data(), scratch.size(), native(stream)),
          "cub::DeviceHistogram");
  }

  void cub_histogram(const std::uint32_t* keys, Count n, std::span<std::uint32_t> counts,
                     std::span<std::byte> scratch, StreamId stream) override {
    check(histogram_even(keys, static_cast<int>(n), counts.data(), static_cast<int>(counts.size()),
                         scratch.data(), scratch.size(), native(stream)),
          "cub::DeviceHistogram");
  }

  std::function<void()> prepare_spmv(const CsrMatrix& a, float* x, float* y, StreamId stream) override {
    return prepare_cusparse_spmv(a, x, y, native(stream));
  }

 private:
  std::optional<Driver> driver_;
  std::optional<ThrottleWatch> throttle_;
};

}  // namespace

void check(int code, const char* call) {
  if (code == cudaSuccess) return;
  ErrorContext context{.call = call,
                       .description = cudaGetErrorString(static_cast<cudaError_t>(code)),
                       .runtime_version = CUDART_VERSION};
  cudaDriverGetVersion(&context.driver_version);
  int device = 0;
  cudaDeviceProp properties{};
  if (cudaGetDevice(&device) == cudaSuccess && cudaGetDeviceProperties(&properties, device) == cudaSuccess) {
    context.gpu = properties.name;
  }
  cudaGetLastError();  // so that an error which is not sticky is not blamed on the next call
  throw CudaError(code, context);
}

platform::Library load_toolkit_library(const std::string& file, const std::string& title) {
  const auto names = platform::toolkit_library_names(file);
  if (const auto library = platform::Library::load(names)) return *library;
  throw Unavailable(
      say("no-" + lower_case(title),
          "{title} was not found. Install it with the CUDA toolkit, and add the folder of {library} "
          "to LD_LIBRARY_PATH.",
          {{"title", title}, {"library", file}}));
}

std::unique_ptr<Api> system_api() {
  return std::make_unique<RuntimeApi>();
}

}  // namespace warpglass::cuda
