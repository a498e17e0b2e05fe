// The last error, and the names of errors.
#include <cuda_runtime_api.h>

#include "runtime/error_names.hpp"
#include "runtime/runtime.hpp"

using namespace warpglass;
using namespace warpglass::runtime;

namespace {

cudaError_t look_at_last_error(const char* function, bool clears) {
  cudaError_t last = cudaSuccess;
  answer(function, [&](Gpu& gpu, Call& call) {
    Runtime::Thread& thread = Runtime::get().thread();
    last = gpu.fault() != cudaSuccess ? gpu.fault() : thread.last_error;
    for (const Remark& seen : std::exchange(thread.unseen_errors, {})) {
      if (call.in_library) continue;
      gpu.journal.withdraw(seen);
      gpu.journal.note(say("call-failed", "Line {line:plain}: {cause}",
                           {{"line", seen.place.line}, {"cause", seen.message.parts.at("cause")}}));
    }
    if (clears) thread.last_error = cudaSuccess;
  });
  return last;
}

}  // namespace

extern "C" {

cudaError_t cudaGetLastError() {
  return look_at_last_error(__func__, true);
}

cudaError_t cudaPeekAtLastError() {
  return look_at_last_error(__func__, false);
}

const char* cudaGetErrorName(cudaError_t error) {
  return error_name(error);
}

const char* cudaGetErrorString(cudaError_t error) {
  return error_words(error);
}

}  // extern "C"
