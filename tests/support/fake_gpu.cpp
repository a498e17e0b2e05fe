#include "tests/support/fake_gpu.hpp"

#include <cstdlib>
#include <cstring>
#include <list>
#include <numeric>

#include "cuda/error.hpp"
#include "measure/openblas.hpp"
#include "measure/verify.hpp"
#include "model/stopwatch.hpp"
#include "simulator/trace.hpp"
#include "tests/support/managed_pages.hpp"

namespace warpglass::test {
namespace {

using namespace cuda;

template <class T>
void add_on_host(const T* x, const T* y, T* z, Count n) {
  for (Count i = 0; i < n; ++i) z[i] = x[i] + y[i];
}

class FakeBlas final : public Blas {
 public:
  /// Makes a named call, which does this work on the handle's stream.
  using Queue = std::function<void(const char*, const std::function<void()>&)>;

  FakeBlas(Queue queue, std::function<void()> destroy)
      : queue_(std::move(queue)), destroy_(std::move(destroy)) {}
  ~FakeBlas() override { destroy_(); }

  void add(const float* a, const float* b, float* c, Size size) override {
    queue_("cublasSgeam", [&] { add_on_host(a, b, c, size.elements()); });
  }
  void add(const double* a, const double* b, double* c, Size size) override {
    queue_("cublasDgeam", [&] { add_on_host(a, b, c, size.elements()); });
  }
  void transpose(const float* in, float* out, Size size) override {
    queue_("cublasSgeam", [&] {
      for (Count i = 0; i < size.elements(); ++i) out[i % size.width * size.height + i / size.width] = in[i];
    });
  }
  void multiply(const float* a, const float* b, float* c, Size size, Count depth) override {
    queue_("cublasSgemm", [&] { cpu_multiply(a, b, c, size, depth, 1); });
  }
  void multiply_bf16(const std::uint16_t* a, const std::uint16_t* b, float* c, Size size,
                     Count depth) override {
    const auto widened = [](std::uint16_t bits) { return std::bit_cast<float>(std::uint32_t{bits} << 16); };
    queue_("cublasGemmEx", [&] {
      for (Count i = 0; i < size.elements(); ++i) {
        c[i] = 0;
        for (Count k = 0; k < depth; ++k)
          c[i] += widened(a[i / size.width * depth + k]) * widened(b[i % size.width * depth + k]);
      }
    });
  }
  void gemv(int n, double alpha, const double* a, const double* x, double beta, double* y) override {
    queue_("cublasDgemv", [&] { cpu_gemv(n, n, alpha, a, x, beta, y); });
  }
  void gemv_grouped(const std::vector<int>& n, const double* const* a, const double* const* x,
                    double* const* y) override {
    queue_("cublasDgemmGroupedBatched", [&] {
      for (std::size_t i = 0; i < n.size(); ++i) cpu_gemv(n[i], n[i], 1, a[i], x[i], 0, y[i]);
    });
  }

 private:
  Queue queue_;
  std::function<void()> destroy_;
};

class FakeApi final : public Api {
 public:
  explicit FakeApi(FakeGpu& fake) : fake_(&fake) {}

  std::vector<GpuInfo> gpus() override {
    call("cudaGetDeviceCount");
    return fake_->gpus;
  }
  void select(int device) override {
    call("cudaSetDevice");
    const std::scoped_lock lock(fake_->mutex);
    fake_->selected = device;
  }
  Count free_bytes() override {
    call("cudaMemGetInfo");
    return fake_->gpus.front().free_bytes;
  }

  SmLimits sm_limits() override {
    return warpglass::sm_limits(fake_->gpus.front().major, fake_->gpus.front().minor);
  }

  std::optional<std::string> throttled_by() override {
    call("cudaDeviceGetPCIBusId");
    return fake_->throttled_by;
  }

  void* allocate(Memory kind, Count bytes) override {
    const bool pinned = kind == Memory::pinned || kind == Memory::mapped;
    call(kind == Memory::device ? "cudaMalloc" : (pinned ? "cudaHostAlloc" : "cudaMallocManaged"));
    const bool exclusive = kind != Memory::device && !pinned && !fake_->gpus.front().concurrent_managed;
    void* pointer =
        exclusive ? managed_.allocate(bytes, kind == Memory::managed_on_host) : std::calloc(bytes, 1);
    hold(reinterpret_cast<std::uintptr_t>(pointer));
    show_to_kernels(pointer, bytes);
    return pointer;
  }
  void release(Memory, void* pointer) noexcept override {
    drop(reinterpret_cast<std::uintptr_t>(pointer));
    hide_from_kernels(pointer);
    if (!managed_.release(pointer)) std::free(pointer);
  }
  void register_host(void* pointer, Count bytes) override {
    call("cudaHostRegister");
    if (reinterpret_cast<std::uintptr_t>(pointer) % 4096 != 0)
      throw CudaError(1, {.call = "cudaHostRegister"});
    hold(reinterpret_cast<std::uintptr_t>(pointer));
    show_to_kernels(pointer, bytes);
  }
  void unregister_host(void* pointer) noexcept override {
    drop(reinterpret_cast<std::uintptr_t>(pointer));
    hide_from_kernels(pointer);
  }
  void* device_pointer(void* mapped) override {
    call("cudaHostGetDevicePointer");
    return mapped;
  }

  void copy(void* to, const void* from, Count bytes, StreamId stream) override {
    queue("cudaMemcpyAsync", stream, [&] { std::memcpy(to, from, bytes); });
  }
  void fill(void* to, int byte, Count bytes, StreamId) override {
    call("cudaMemsetAsync");
    if (bytes == fake_->gpus.front().l2_bytes) return call("flush");
    // The calibration's buffer is huge, and already zeros.
    if (bytes < Count{1} << 30) std::memset(to, byte, bytes);
  }
  void prefetch(void*, Count, Side to, StreamId) override {
    call(to == Side::host ? "prefetch home" : "prefetch");
  }
  void attach(void* managed, Side to, StreamId stream) override {
    call(to == Side::host ? "attach host" : "attach single");
    managed_.attach(managed, to, stream);
  }

  StreamId create_stream() override { return StreamId{create("cudaStreamCreate")}; }
  EventId create_event() override { return EventId{create("cudaEventCreate")}; }
  void destroy(StreamId stream) noexcept override { drop(static_cast<std::uintptr_t>(stream)); }
  void destroy(EventId event) noexcept override {
    drop(static_cast<std::uintptr_t>(event));
    const std::scoped_lock lock(fake_->mutex);
    times_.erase(event);
  }
  void record(EventId event, StreamId) override {
    call("cudaEventRecord");
    const std::scoped_lock lock(fake_->mutex);
    times_[event] = clock_.seconds();
  }
  void wait(StreamId, EventId) override { call("cudaStreamWaitEvent"); }
  void synchronize(StreamId stream) override {
    call("cudaStreamSynchronize");
    managed_.synchronize(stream);
  }
  double seconds_between(EventId start, EventId end) override {
    call("cudaEventElapsedTime");
    return times_.at(end) - times_.at(start);
  }

  Function load(const KernelFile& file, const std::string& name) override {
    call("cuModuleLoadData");
    if (file.name == "calibration.cu" && fake_->has_ceilings) return {.handle = fake_};
    if (file.name == "calibration.cu") throw Error(say("fake", "A fake GPU has no ceilings."));
    if (name == "hold_stream") return {};
    const std::scoped_lock lock(device_mutex_);
    simulator::Module& module = modules_[&file];
    module = simulator::read_module(file.ptx.empty() ? file.image : file.ptx);
    return {.handle = &kernels_.emplace_back(module, name), .registers = 16};
  }
  std::vector<std::byte> tensor_map(void*, const TensorMap&) override { return std::vector<std::byte>(128); }
  std::span<std::byte> variable(const KernelFile& file, const std::string& name) override {
    const std::scoped_lock lock(device_mutex_);
    const simulator::Module& module = modules_.at(&file);
    for (const ptx::Variable& each : module->variables) {
      if (each.name != name) continue;
      std::vector<std::byte>& bytes = variables_.emplace_back(each.bytes());
      device_.memory().map(bytes.data(), each.bytes(), name);
      device_.place_variable(module, name, reinterpret_cast<std::uintptr_t>(bytes.data()));
      return bytes;
    }
    return {};
  }
  void launch(Function function, const Launch& launch, void** arguments, StreamId stream) override {
    if (function.handle == nullptr || function.handle == fake_)
      return queue(function.handle == nullptr ? "gate" : "ceiling", stream, [] {});
    queue("cuLaunchKernel", stream, [&] {
      if (!fake_->kernel)
        return simulate(*static_cast<simulator::Kernel*>(function.handle), launch, arguments);
      const auto array = [&](int i) { return *static_cast<float**>(arguments[i]); };
      fake_->kernel(array(0), array(1), array(2), *static_cast<Count*>(arguments[3]));
    });
  }
  std::optional<Launch> observe_launch(StreamId, const std::function<void()>&) override {
    call("cudaStreamBeginCapture");
    return std::nullopt;
  }

  std::unique_ptr<Blas> create_blas(StreamId stream) override {
    if (!fake_->has_cublas) throw Unavailable(say("no-cublas", "cuBLAS was not found."));
    const std::uintptr_t id = create("cublasCreate");
    return std::make_unique<FakeBlas>(
        [this, stream](const char* name, const std::function<void()>& work) { queue(name, stream, work); },
        [this, id] { drop(id); });
  }
  void cub_add(const float* x, const float* y, float* z, Count n, StreamId stream) override {
    queue("cub::DeviceTransform", stream, [&] { add_on_host(x, y, z, n); });
  }
  void cub_add(const double* x, const double* y, double* z, Count n, StreamId stream) override {
    queue("cub::DeviceTransform", stream, [&] { add_on_host(x, y, z, n); });
  }
  void cub_add(const std::uint32_t* x, const std::uint32_t* y, std::uint32_t* z, Count n,
               StreamId stream) override {
    queue("cub::DeviceTransform", stream, [&] { add_on_host(x, y, z, n); });
  }
  void cub_sum(const float* x, float* sum, Count n, std::span<std::byte>, StreamId stream) override {
    queue("cub::DeviceReduce", stream, [&] { *sum = static_cast<float>(std::accumulate(x, x + n, 0.0)); });
  }

  void cub_scan(const std::uint32_t* x, std::uint32_t* y, Count n, std::span<std::byte>,
                StreamId stream) override {
    queue("cub::DeviceScan", stream, [&] { std::inclusive_scan(x, x + n, y); });
  }
  void cub_histogram(const std::uint8_t* keys, Count n, std::span<std::uint32_t> counts, std::span<std::byte>,
                     StreamId stream) override {
    count_keys(keys, n, counts, stream);
  }
  void cub_histogram(const std::uint32_t* keys, Count n, std::span<std::uint32_t> counts,
                     std::span<std::byte>, StreamId stream) override {
    count_keys(keys, n, counts, stream);
  }
  std::function<void()> prepare_spmv(const CsrMatrix& a, float* x, float* y, StreamId stream) override {
    return [=, this] {
      queue("cusparseSpMV", stream, [&] {
        for (Count row = 0; row < a.size.height; ++row) {
          y[row] = 0;
          for (int k = a.starts[row]; k < a.starts[row + 1]; ++k) y[row] += a.values[k] * x[a.columns[k]];
        }
      });
    };
  }

 private:
  void count_keys(const auto* keys, Count n, std::span<std::uint32_t> counts, StreamId stream) {
    queue("cub::DeviceHistogram", stream, [&] {
      std::ranges::fill(counts, 0);
      for (Count i = 0; i < n; ++i) ++counts[keys[i]];
    });
  }
  /// Any finding is an illegal address.
  void simulate(const simulator::Kernel& kernel, const Launch& launch, void** arguments) {
    std::vector<std::string> values;
    for (const ptx::Parameter& parameter : kernel.program.parameters)
      values.emplace_back(static_cast<const char*>(*arguments++), parameter.bytes);
    const std::scoped_lock lock(device_mutex_);
    for (const simulator::Finding& finding : simulator::trace(device_, kernel, launch, values).findings)
      throw CudaError(700, {.call = kernel.program.name, .description = describe(finding).text});
  }
  void show_to_kernels(void* pointer, Count bytes) {
    const std::scoped_lock lock(device_mutex_);
    device_.memory().map(pointer, bytes, "a buffer");
  }
  void hide_from_kernels(void* pointer) {
    const std::scoped_lock lock(device_mutex_);
    device_.memory().free(reinterpret_cast<std::uintptr_t>(pointer));
  }
  void queue(const char* name, StreamId stream, const std::function<void()>& work) {
    call(name);
    managed_.run(stream, work);
  }
  void call(const std::string& name) {
    const std::scoped_lock lock(fake_->mutex);
    const int number = ++fake_->calls[name];
    if (const int code = fake_->error ? fake_->error(name, number) : 0) {
      throw CudaError(code, {.call = name,
                             .description = "injected",
                             .driver_version = fake_->driver_version,
                             .runtime_version = 13000,
                             .gpu = fake_->gpus.front().name});
    }
  }
  void hold(std::uintptr_t id) {
    const std::scoped_lock lock(fake_->mutex);
    fake_->held.insert(id);
  }
  void drop(std::uintptr_t id) {
    const std::scoped_lock lock(fake_->mutex);
    fake_->held.erase(id);
  }
  std::uintptr_t create(const std::string& name) {
    call(name);
    const std::scoped_lock lock(fake_->mutex);
    fake_->held.insert(++last_id_);
    return last_id_;
  }

  FakeGpu* fake_;
  ManagedPages managed_;
  std::mutex device_mutex_;
  simulator::Device device_;
  std::list<simulator::Kernel> kernels_;
  std::map<const KernelFile*, simulator::Module> modules_;
  std::list<std::vector<std::byte>> variables_;
  Stopwatch clock_;
  std::map<EventId, double> times_;
  std::uintptr_t last_id_ = 0;
};

}  // namespace

void FakeGpu::add(const float* x, const float* y, float* z, Count n) {
  add_on_host(x, y, z, n);
}

std::unique_ptr<cuda::Api> FakeGpu::api() {
  return std::make_unique<FakeApi>(*this);
}

}  // namespace warpglass::test
