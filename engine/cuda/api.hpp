#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "cuda/kernel_call.hpp"
#include "model/launch.hpp"
#include "model/machine.hpp"

namespace warpglass::cuda {

enum class StreamId : std::uintptr_t {};
enum class EventId : std::uintptr_t {};

struct Function {
  void* handle = nullptr;
  int registers = 0;
};

enum class Memory {
  device,
  pinned,
  mapped,
  managed,
  managed_on_host,  ///< cudaMemAttachHost: the GPU may not touch it until it is attached to a stream
};

enum class Side { host, device };

/// A cuBLAS handle, bound to one stream. Matrices here are stored row after row.
class Blas {
 public:
  virtual ~Blas() = default;
  virtual void add(const float* a, const float* b, float* c, Size size) = 0;
  virtual void add(const double* a, const double* b, double* c, Size size) = 0;

  /// `size` is that of `in`.
  virtual void transpose(const float* in, float* out, Size size) = 0;

  /// c = a * b in plain float, with no TF32. `size` is that of c, and `depth` the width of a.
  virtual void multiply(const float* a, const float* b, float* c, Size size, Count depth) = 0;

  /// The same with bf16 going in, on tensor cores. Here b is stored column after column.
  virtual void multiply_bf16(const std::uint16_t* a, const std::uint16_t* b, float* c, Size size,
                             Count depth) = 0;

  /// y = alpha * A * x + beta * y, for A of n by n.
  virtual void gemv(int n, double alpha, const double* a, const double* x, double beta, double* y) = 0;

  /// y = A * x for matrices of the sizes `n`, in one grouped call. `a`, `x` and `y` are tables of pointers,
  /// themselves on the device. Throws Unavailable before cuBLAS 12.5.
  virtual void gemv_grouped(const std::vector<int>& n, const double* const* a, const double* const* x,
                            double* const* y) = 0;
};

/// A sparse matrix on the device, as compressed rows.
struct CsrMatrix {
  Size size;
  Count nonzeros = 0;
  int* starts = nullptr;
  int* columns = nullptr;
  float* values = nullptr;
};

/// Every CUDA call that the engine makes: the seam at which tests describe a device or inject an error.
/// Calls throw CudaError, or Unavailable where a library is missing.
class Api {
 public:
  virtual ~Api() = default;

  /// Throws if there is none. `free_bytes` is all of the memory, since asking needs a context.
  virtual std::vector<GpuInfo> gpus() = 0;
  /// Makes a GPU the calling thread's own, creating its context if need be.
  virtual void select(int device) = 0;
  virtual Count free_bytes() = 0;
  /// Of the selected GPU, as its driver reports them.
  virtual SmLimits sm_limits() = 0;
  /// Why the selected GPU is running below its clocks just now, if it is known to be.
  virtual std::optional<std::string> throttled_by() = 0;

  virtual void* allocate(Memory kind, Count bytes) = 0;
  virtual void release(Memory kind, void* pointer) noexcept = 0;
  virtual void register_host(void* pointer, Count bytes) = 0;
  virtual void unregister_host(void* pointer) noexcept = 0;
  virtual void* device_pointer(void* mapped) = 0;

  virtual void copy(void* to, const void* from, Count bytes, StreamId stream) = 0;
  virtual void fill(void* to, int byte, Count bytes, StreamId stream) = 0;
  virtual void prefetch(void* managed, Count bytes, Side to, StreamId stream) = 0;
  /// Gives a whole managed allocation to the host, or to this stream alone.
  virtual void attach(void* managed, Side to, StreamId stream) = 0;

  virtual StreamId create_stream() = 0;
  virtual EventId create_event() = 0;
  virtual void destroy(StreamId stream) noexcept = 0;
  virtual void destroy(EventId event) noexcept = 0;
  virtual void record(EventId event, StreamId stream) = 0;
  virtual void wait(StreamId stream, EventId event) = 0;
  virtual void synchronize(StreamId stream) = 0;
  virtual double seconds_between(EventId start, EventId end) = 0;

  /// Loads a kernel for the selected GPU. `name` has its template arguments: `add<float>`.
  virtual Function load(const KernelFile& file, const std::string& name) = 0;
  /// The memory of a variable of a file that is loaded. Empty if it has none of that name.
  virtual std::span<std::byte> variable(const KernelFile& file, const std::string& name) = 0;
  /// Returns the bytes of the CUtensorMap for a matrix at that address.
  virtual std::vector<std::byte> tensor_map(void* matrix, const TensorMap& layout) = 0;
  virtual void launch(Function function, const Launch& launch, void** arguments, StreamId stream) = 0;
  /// The largest launch that `enqueue` would put on the stream, without running it.
  virtual std::optional<Launch> observe_launch(StreamId stream, const std::function<void()>& enqueue) = 0;

  virtual std::unique_ptr<Blas> create_blas(StreamId stream) = 0;
  /// cub::DeviceTransform.
  virtual void cub_add(const float* x, const float* y, float* z, Count n, StreamId stream) = 0;
  virtual void cub_add(const double* x, const double* y, double* z, Count n, StreamId stream) = 0;
  virtual void cub_add(const std::uint32_t* x, const std::uint32_t* y, std::uint32_t* z, Count n,
                       StreamId stream) = 0;
  /// cub::DeviceReduce. Throws if it needs more scratch.
  virtual void cub_sum(const float* x, float* sum, Count n, std::span<std::byte> scratch,
                       StreamId stream) = 0;
  /// cub::DeviceScan, inclusive, of fewer than 2^31 elements. Throws likewise.
  virtual void cub_scan(const std::uint32_t* x, std::uint32_t* y, Count n, std::span<std::byte> scratch,
                        StreamId stream) = 0;
  /// cub::DeviceHistogram, with a bin for each key below the number of `counts`. Throws likewise.
  virtual void cub_histogram(const std::uint8_t* keys, Count n, std::span<std::uint32_t> counts,
                             std::span<std::byte> scratch, StreamId stream) = 0;
  virtual void cub_histogram(const std::uint32_t* keys, Count n, std::span<std::uint32_t> counts,
                             std::span<std::byte> scratch, StreamId stream) = 0;
  /// Lets cuSPARSE analyse the matrix, and returns a function that queues y = A * x.
  virtual std::function<void()> prepare_spmv(const CsrMatrix& a, float* x, float* y, StreamId stream) = 0;
};

/// The real one. Throws Unavailable in a build without CUDA.
std::unique_ptr<Api> system_api();

}  // namespace warpglass::cuda
