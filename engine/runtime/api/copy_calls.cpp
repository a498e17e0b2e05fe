// Every shape of copy and memset.
#include <cuda_runtime_api.h>

#include "runtime/copies.hpp"

using namespace warpglass;
using namespace warpglass::runtime;

namespace {

using Stream = std::optional<cudaStream_t>;

Rows rows_in_symbol(Gpu& gpu, const void* symbol, std::size_t offset, std::size_t bytes, cudaMemcpyKind kind,
                    cudaMemcpyKind usual) {
  const std::uint64_t address = gpu.modules.variable(symbol);
  if (kind != usual && kind != cudaMemcpyDeviceToDevice && kind != cudaMemcpyDefault)
    throw Failure{cudaErrorInvalidMemcpyDirection,
                  term("Its direction does not suit a symbol. Leave the direction out.")};
  return {reinterpret_cast<void*>(address + offset), bytes};
}

Rows slice_of(const cudaPitchedPtr& pitched, cudaPos corner, cudaExtent extent, std::size_t z) {
  const std::size_t offset = ((corner.z + z) * pitched.ysize + corner.y) * pitched.pitch + corner.x;
  return {static_cast<const char*>(pitched.ptr) + offset, extent.width, extent.height, pitched.pitch};
}

void copy_box(Gpu& gpu, Call& call, const cudaMemcpy3DParms* box, Stream stream = {}) {
  for (std::size_t z = 0; z < result_at(box).extent.depth; ++z)
    copy_bytes(gpu, call,
               {slice_of(box->dstPtr, box->dstPos, box->extent, z),
                slice_of(box->srcPtr, box->srcPos, box->extent, z), box->kind, stream});
  call.mention_bytes(box->extent.width * box->extent.height * box->extent.depth);
}

void set_box(Gpu& gpu, Call& call, const cudaPitchedPtr& pitched, int value, cudaExtent extent,
             Stream stream = {}) {
  for (std::size_t z = 0; z < extent.depth; ++z)
    set_bytes(gpu, call, slice_of(pitched, {}, extent, z), value, stream);
  call.mention_bytes(extent.width * extent.height * extent.depth);
}

}  // namespace

extern "C" {

cudaError_t cudaMemcpy(void* to, const void* from, size_t bytes, cudaMemcpyKind kind) {
  return serve(__func__, [&](Gpu& gpu, Call& call) {
    copy_bytes(gpu, call, {{to, bytes}, {from, bytes}, kind});
  });
}

cudaError_t cudaMemcpyAsync(void* to, const void* from, size_t bytes, cudaMemcpyKind kind,
                            cudaStream_t stream) {
  return serve(__func__, [&](Gpu& gpu, Call& call) {
    copy_bytes(gpu, call, {{to, bytes}, {from, bytes}, kind, stream});
  });
}

cudaError_t cudaMemcpy2D(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width,
                         size_t height, cudaMemcpyKind kind) {
  return serve(__func__, [&](Gpu& gpu, Call& call) {
    copy_bytes(gpu, call, {{to, width, height, to_pitch}, {from, width, height, from_pitch}, kind});
  });
}

cudaError_t cudaMemcpy2DAsync(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width,
                              size_t height, cudaMemcpyKind kind, cudaStream_t stream) {
  return serve(__func__, [&](Gpu& gpu, Call& call) {
    copy_bytes(gpu, call, {{to, width, height, to_pitch}, {from, width, height, from_pitch}, kind, stream});
  });
}

cudaError_t cudaMemcpy3D(const cudaMemcpy3DParms* box) {
  return serve(__func__, [&](Gpu& gpu, Call& call) { copy_box(gpu, call, box); });
}

cudaError_t cudaMemcpy3DAsync(const cudaMemcpy3DParms* box, cudaStream_t stream) {
  return serve(__func__, [&](Gpu& gpu, Call& call) { copy_box(gpu, call, box, stream); });
}

cudaError_t cudaMemcpyToSymbol(const void* symbol, const void* from, size_t bytes, size_t offset,
                               cudaMemcpyKind kind) {
  return serve(__func__, [&](Gpu& gpu, Call& call) {
    copy_bytes(
        gpu, call,
        {rows_in_symbol(gpu, symbol, offset, bytes, kind, cudaMemcpyHostToDevice), {from, bytes}, kind});
  });
}

cudaError_t cudaMemcpyToSymbolAsync(const void* symbol, const void* from, size_t bytes, size_t offset,
                                    cudaMemcpyKind kind, cudaStream_t stream) {
  return serve(__func__, [&](Gpu& gpu, Call& call) {
    copy_bytes(gpu, call,
               {rows_in_symbol(gpu, symbol, offset, bytes, kind, cudaMemcpyHostToDevice),
                {from, bytes},
                kind,
                stream});
  });
}

cudaError_t cudaMemcpyFromSymbol(void* to, const void* symbol, size_t bytes, size_t offset,
                                 cudaMemcpyKind kind) {
  return serve(__func__, [&](Gpu& gpu, Call& call) {
    copy_bytes(gpu, call,
               {{to, bytes}, rows_in_symbol(gpu, symbol, offset, bytes, kind, cudaMemcpyDeviceToHost), kind});
  });
}

cudaError_t cudaMemcpyFromSymbolAsync(void* to, const void* symbol, size_t bytes, size_t offset,
                                      cudaMemcpyKind kind, cudaStream_t stream) {
  return serve(__func__, [&](Gpu& gpu, Call& call) {
    copy_bytes(gpu, call,
               {{to, bytes},
                rows_in_symbol(gpu, symbol, offset, bytes, kind, cudaMemcpyDeviceToHost),
                kind,
                stream});
  });
}

cudaError_t cudaMemset(void* to, int value, size_t bytes) {
  return serve(__func__, [&](Gpu& gpu, Call& call) { set_bytes(gpu, call, {to, bytes}, value); });
}

cudaError_t cudaMemsetAsync(void* to, int value, size_t bytes, cudaStream_t stream) {
  return serve(__func__, [&](Gpu& gpu, Call& call) { set_bytes(gpu, call, {to, bytes}, value, stream); });
}

cudaError_t cudaMemset2D(void* to, size_t pitch, int value, size_t width, size_t height) {
  return serve(__func__, [&](Gpu& gpu, Call& call) {
    set_bytes(gpu, call, {to, width, height, pitch}, value);
  });
}

cudaError_t cudaMemset2DAsync(void* to, size_t pitch, int value, size_t width, size_t height,
                              cudaStream_t stream) {
  return serve(__func__, [&](Gpu& gpu, Call& call) {
    set_bytes(gpu, call, {to, width, height, pitch}, value, stream);
  });
}

cudaError_t cudaMemset3D(cudaPitchedPtr to, int value, cudaExtent extent) {
  return serve(__func__, [&](Gpu& gpu, Call& call) { set_box(gpu, call, to, value, extent); });
}

cudaError_t cudaMemset3DAsync(cudaPitchedPtr to, int value, cudaExtent extent, cudaStream_t stream) {
  return serve(__func__, [&](Gpu& gpu, Call& call) { set_box(gpu, call, to, value, extent, stream); });
}

cudaError_t cudaGetSymbolAddress(void** pointer, const void* symbol) {
  return serve(__func__, [&](Gpu& gpu, Call&) {
    result_at(pointer) = reinterpret_cast<void*>(gpu.modules.variable(symbol));
  });
}

cudaError_t cudaGetSymbolSize(size_t* bytes, const void* symbol) {
  return answer(__func__, [&](Gpu& gpu, Call&) {
    result_at(bytes) = gpu.buffers.find(gpu.modules.variable(symbol))->bytes;
  });
}

}  // extern "C"
