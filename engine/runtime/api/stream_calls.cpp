// Streams, events and waiting. The work is done already, so a query finds it so, and counts as a wait.
#include <algorithm>

#include <cuda_runtime_api.h>

#include "runtime/runtime.hpp"

using namespace warpglass;
using namespace warpglass::runtime;

namespace {

constexpr int highest_priority = -5;

}  // namespace

extern "C" {

cudaError_t cudaStreamCreate(cudaStream_t* stream) {
  return serve(__func__,
               [&](Gpu& gpu, Call&) { result_at(stream) = gpu.streams.create_stream(cudaStreamDefault, 0); });
}

cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned flags) {
  return serve(__func__, [&](Gpu& gpu, Call&) { result_at(stream) = gpu.streams.create_stream(flags, 0); });
}

cudaError_t cudaStreamCreateWithPriority(cudaStream_t* stream, unsigned flags, int priority) {
  return serve(__func__, [&](Gpu& gpu, Call&) {
    result_at(stream) = gpu.streams.create_stream(flags, std::clamp(priority, highest_priority, 0));
  });
}

cudaError_t cudaDeviceGetStreamPriorityRange(int* least, int* greatest) {
  return answer(__func__, [&](Gpu&, Call&) {
    if (least != nullptr) *least = 0;
    if (greatest != nullptr) *greatest = highest_priority;
  });
}

cudaError_t cudaStreamGetFlags(cudaStream_t stream, unsigned* flags) {
  return answer(__func__, [&](Gpu& gpu, Call&) { result_at(flags) = gpu.streams.flags_of(stream); });
}

cudaError_t cudaStreamGetPriority(cudaStream_t stream, int* priority) {
  return answer(__func__, [&](Gpu& gpu, Call&) { result_at(priority) = gpu.streams.priority_of(stream); });
}

cudaError_t cudaStreamDestroy(cudaStream_t stream) {
  return serve(__func__, [&](Gpu& gpu, Call&) { gpu.streams.destroy(stream); });
}

cudaError_t cudaStreamSynchronize(cudaStream_t stream) {
  return serve(__func__, [&](Gpu& gpu, Call&) { gpu.wait_for(gpu.streams.end_of(stream)); });
}

cudaError_t cudaStreamQuery(cudaStream_t stream) {
  return serve(__func__, [&](Gpu& gpu, Call&) { gpu.wait_for(gpu.streams.end_of(stream)); });
}

cudaError_t cudaDeviceSynchronize() {
  return serve(__func__, [&](Gpu& gpu, Call&) { gpu.wait_for(gpu.streams.end_of_all()); });
}

cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned) {
  return serve(__func__, [&](Gpu& gpu, Call&) { gpu.streams.wait_in(stream, event); });
}

cudaError_t cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t function, void* data) {
  const cudaError_t result =
      serve(__func__, [&](Gpu& gpu, Call&) { gpu.wait_for(gpu.streams.end_of(stream)); });
  if (result == cudaSuccess) function(data);
  return result;
}

cudaError_t cudaStreamAddCallback(cudaStream_t stream, cudaStreamCallback_t callback, void* data, unsigned) {
  const cudaError_t result =
      serve(__func__, [&](Gpu& gpu, Call&) { gpu.wait_for(gpu.streams.end_of(stream)); });
  callback(stream, result, data);
  return result;
}

cudaError_t cudaEventCreate(cudaEvent_t* event) {
  return serve(__func__,
               [&](Gpu& gpu, Call&) { result_at(event) = gpu.streams.create_event(cudaEventDefault); });
}

cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned flags) {
  return serve(__func__, [&](Gpu& gpu, Call&) { result_at(event) = gpu.streams.create_event(flags); });
}

cudaError_t cudaEventDestroy(cudaEvent_t event) {
  return serve(__func__, [&](Gpu& gpu, Call&) { gpu.streams.destroy(event); });
}

cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream) {
  return serve(__func__, [&](Gpu& gpu, Call&) { gpu.streams.record(event, stream); });
}

cudaError_t cudaEventRecordWithFlags(cudaEvent_t event, cudaStream_t stream, unsigned) {
  return serve(__func__, [&](Gpu& gpu, Call&) { gpu.streams.record(event, stream); });
}

cudaError_t cudaEventSynchronize(cudaEvent_t event) {
  return serve(__func__, [&](Gpu& gpu, Call&) { gpu.wait_for(gpu.streams.moment_of(event)); });
}

cudaError_t cudaEventQuery(cudaEvent_t event) {
  return serve(__func__, [&](Gpu& gpu, Call&) { gpu.wait_for(gpu.streams.moment_of(event)); });
}

cudaError_t cudaEventElapsedTime(float* milliseconds, cudaEvent_t start, cudaEvent_t end) {
  return serve(__func__, [&](Gpu& gpu, Call& call) {
    const double seconds = gpu.streams.seconds_between(start, end);
    result_at(milliseconds) = static_cast<float>(1000 * seconds);
    call.summary =
        clause("{function}: {time:seconds} (predicted)", {{"function", call.function}, {"time", seconds}});
    gpu.journal.note(say("events-are-predicted",
                         "The times between CUDA events are predicted, and not measured. Only the host's own "
                         "work between them is timed here."));
  });
}

}  // extern "C"
