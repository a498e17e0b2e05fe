// Allocating and freeing.
#include <cuda_runtime_api.h>
#include <fmt/format.h>

#include "ptx/numbers.hpp"
#include "runtime/runtime.hpp"

using namespace warpglass;
using namespace warpglass::runtime;

namespace {

using Kind = Buffer::Kind;

constexpr Count row_alignment = 512;

/// A buffer is known by the variable that first held it.
std::string name_for(const Call& call) {
  const WrittenCall* written = Runtime::get().sources.find_written(call);
  if (written != nullptr && !written->subject.empty()) return written->subject;
  return fmt::format("{}:{}", call.in_library ? "device_vector" : call.function, call.place.line);
}

void allocate(Gpu& gpu, Call& call, Kind kind, void** pointer, std::size_t bytes) {
  call.mention_bytes(bytes);
  void*& result = result_at(pointer);
  require(gpu.buffers.find(pointer) == nullptr || gpu.buffers.find(pointer)->is_on_host(),
          "The variable that is to get the pointer lies in the device's memory. Use one of the host's, and "
          "copy it over.");
  result =
      bytes == 0
          ? nullptr
          : reinterpret_cast<void*>(gpu.buffers.allocate(kind, bytes, name_for(call), call.place).address);
}

/// Returns the buffer that starts there, if it is of one of these kinds.
Buffer& buffer_to_free(Gpu& gpu, Call& call, void* pointer, Kind one, Kind other) {
  Buffer* buffer = gpu.buffers.find_live(pointer);
  require(buffer != nullptr && (buffer->kind == one || buffer->kind == other),
          "The pointer is not of this kind. Use cudaFree for cudaMalloc and cudaMallocManaged, cudaFreeHost "
          "for cudaMallocHost, and free for malloc.");
  require(buffer->address == reinterpret_cast<std::uint64_t>(pointer),
          "The pointer is not the start of its buffer.");
  call.summary = clause("{function}, {buffer}", {{"function", call.function}, {"buffer", buffer->name}});
  return *buffer;
}

void wait_and_free(Gpu& gpu, Call& call, void* pointer, Kind one, Kind other) {
  if (pointer == nullptr) return;
  Buffer& buffer = buffer_to_free(gpu, call, pointer, one, other);
  gpu.wait_for(gpu.streams.end_of_all());
  gpu.buffers.release(buffer, call.place);
}

/// Hints move no bytes here, so they are only checked.
cudaError_t take_hint(const char* function, const void* pointer, std::size_t bytes, cudaStream_t stream) {
  return serve(function, [&](Gpu& gpu, Call&) {
    gpu.streams.end_of(stream);
    const Buffer* buffer = gpu.buffers.find_live(pointer);
    require(buffer != nullptr && buffer->kind == Kind::managed,
            "It works only on memory from cudaMallocManaged.");
    require(reinterpret_cast<std::uint64_t>(pointer) - buffer->address + bytes <=
                static_cast<std::uint64_t>(buffer->bytes),
            "Its range goes past the end of the buffer.");
  });
}

}  // namespace

extern "C" {

cudaError_t cudaMalloc(void** pointer, size_t bytes) {
  return serve(__func__, [&](Gpu& gpu, Call& call) { allocate(gpu, call, Kind::device, pointer, bytes); });
}

cudaError_t cudaMallocAsync(void** pointer, size_t bytes, cudaStream_t) {
  return serve(__func__, [&](Gpu& gpu, Call& call) { allocate(gpu, call, Kind::device, pointer, bytes); });
}

cudaError_t cudaMallocManaged(void** pointer, size_t bytes, unsigned) {
  return serve(__func__, [&](Gpu& gpu, Call& call) { allocate(gpu, call, Kind::managed, pointer, bytes); });
}

cudaError_t cudaMallocHost(void** pointer, size_t bytes) {
  return serve(__func__, [&](Gpu& gpu, Call& call) { allocate(gpu, call, Kind::pinned, pointer, bytes); });
}

cudaError_t cudaHostAlloc(void** pointer, size_t bytes, unsigned) {
  return serve(__func__, [&](Gpu& gpu, Call& call) {
    // In C++, cudaMallocHost is a wrapper of this.
    if (Runtime::get().sources.find_written(call) == nullptr) call.function = "cudaMallocHost";
    allocate(gpu, call, Kind::pinned, pointer, bytes);
  });
}

cudaError_t cudaMallocPitch(void** pointer, size_t* pitch, size_t width, size_t height) {
  return serve(__func__, [&](Gpu& gpu, Call& call) {
    result_at(pitch) = ptx::round_up(static_cast<Count>(width), row_alignment);
    allocate(gpu, call, Kind::device, pointer, *pitch * height);
  });
}

cudaError_t cudaMalloc3D(cudaPitchedPtr* pitched, cudaExtent extent) {
  return serve(__func__, [&](Gpu& gpu, Call& call) {
    const auto pitch = static_cast<size_t>(ptx::round_up(static_cast<Count>(extent.width), row_alignment));
    result_at(pitched) = {nullptr, pitch, extent.width, extent.height};
    allocate(gpu, call, Kind::device, &pitched->ptr, pitch * extent.height * extent.depth);
  });
}

cudaError_t cudaFree(void* pointer) {
  return serve(__func__,
               [&](Gpu& gpu, Call& call) { wait_and_free(gpu, call, pointer, Kind::device, Kind::managed); });
}

cudaError_t cudaFreeHost(void* pointer) {
  return serve(__func__,
               [&](Gpu& gpu, Call& call) { wait_and_free(gpu, call, pointer, Kind::pinned, Kind::pinned); });
}

cudaError_t cudaFreeAsync(void* pointer, cudaStream_t stream) {
  return serve(__func__, [&](Gpu& gpu, Call& call) {
    if (pointer == nullptr) return;
    Buffer& buffer = buffer_to_free(gpu, call, pointer, Kind::device, Kind::device);
    // To another stream that still uses the buffer, this is as bad as a write.
    gpu.submit(stream, {call.function, call.place}, {{buffer.address, Operation::store, {0, buffer.bytes}}},
               {});
    gpu.buffers.release(buffer, call.place);
  });
}

cudaError_t cudaHostRegister(void* pointer, size_t bytes, unsigned) {
  return serve(__func__, [&](Gpu& gpu, Call& call) {
    call.mention_bytes(bytes);
    require(pointer != nullptr && bytes > 0, "It was given a null pointer. Allocate the buffer first.");
    if (gpu.buffers.find(pointer) != nullptr ||
        gpu.buffers.find(static_cast<char*>(pointer) + bytes - 1) != nullptr)
      throw Failure{cudaErrorHostMemoryAlreadyRegistered, term("CUDA knows that memory already.")};
    gpu.buffers.register_host(pointer, bytes, name_for(call), call.place);
  });
}

cudaError_t cudaHostUnregister(void* pointer) {
  return serve(__func__, [&](Gpu& gpu, Call& call) {
    const Buffer* buffer = gpu.buffers.find(pointer);
    if (buffer == nullptr || buffer->kind != Kind::registered)
      throw Failure{cudaErrorHostMemoryNotRegistered, term("The memory is not registered.")};
    wait_and_free(gpu, call, pointer, Kind::registered, Kind::registered);
  });
}

cudaError_t cudaHostGetDevicePointer(void** device, void* host, unsigned) {
  return serve(__func__, [&](Gpu& gpu, Call&) {
    const Buffer* buffer = gpu.buffers.find_live(host);
    require(buffer != nullptr && buffer->is_on_host(),
            "The memory is not pinned. Allocate it with cudaHostAlloc, or register it.");
    result_at(device) = host;
  });
}

cudaError_t cudaPointerGetAttributes(cudaPointerAttributes* attributes, const void* pointer) {
  return answer(__func__, [&](Gpu& gpu, Call&) {
    result_at(attributes) = {.type = cudaMemoryTypeUnregistered, .device = cudaInvalidDeviceId};
    const Buffer* buffer = gpu.buffers.find(pointer);
    if (buffer == nullptr || buffer->freed) return;
    void* same = const_cast<void*>(pointer);
    *attributes = {buffer->is_on_host() ? cudaMemoryTypeHost : cudaMemoryTypeDevice, 0, same,
                   buffer->is_on_host() ? same : nullptr};
    if (buffer->kind == Kind::managed) attributes->type = cudaMemoryTypeManaged;
  });
}

cudaError_t cudaMemGetInfo(size_t* free, size_t* total) {
  return answer(__func__, [&](Gpu& gpu, Call&) {
    if (free != nullptr) *free = gpu.buffers.free_bytes();
    if (total != nullptr) *total = gpu.settings.card.gpu.memory_bytes;
  });
}

#if CUDART_VERSION >= 13000
cudaError_t cudaMemPrefetchAsync(const void* pointer, size_t bytes, cudaMemLocation, unsigned,
                                 cudaStream_t stream) {
  return take_hint(__func__, pointer, bytes, stream);
}

cudaError_t cudaMemAdvise(const void* pointer, size_t bytes, cudaMemoryAdvise, cudaMemLocation) {
  return take_hint(__func__, pointer, bytes, nullptr);
}
#else
cudaError_t cudaMemPrefetchAsync(const void* pointer, size_t bytes, int, cudaStream_t stream) {
  return take_hint(__func__, pointer, bytes, stream);
}

cudaError_t cudaMemAdvise(const void* pointer, size_t bytes, cudaMemoryAdvise, int) {
  return take_hint(__func__, pointer, bytes, nullptr);
}
#endif

cudaError_t cudaStreamAttachMemAsync(cudaStream_t stream, void* pointer, size_t bytes, unsigned) {
  return take_hint(__func__, pointer, bytes, stream);
}

// A pool only keeps freed memory for later, which no program can tell.
cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t* pool, int) {
  return answer(__func__,
                [&](Gpu& gpu, Call&) { result_at(pool) = reinterpret_cast<cudaMemPool_t>(&gpu.buffers); });
}

cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t, cudaMemPoolAttr, void*) {
  return cudaSuccess;
}

}  // extern "C"
