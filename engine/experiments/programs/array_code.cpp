#include "experiments/programs/array_code.hpp"

#include "experiments/programs/host_code.hpp"

namespace warpglass {

std::string ArrayCode::in(const std::string& pattern, const std::string& stream) const {
  const std::string bytes =
      type == "char" ? count : "sizeof(" + type + ")" + (count == "1" ? "" : " * " + count);
  return filled(pattern, {{"type", type},
                          {"host", host()},
                          {"device", device()},
                          {"bytes", bytes},
                          {"stream", stream.empty() ? "" : ", " + stream}});
}

std::string ArrayCode::declare() const {
  return in(is_unified(mode) ? "$type* $host;" : "$type *$host, *$device;");
}

std::string ArrayCode::allocate() const {
  const char* ordinary = "$host = new $type[$count];";
  const char* copy = "CHECK(cudaMalloc(&$device, $bytes));";
  const char* view = "CHECK(cudaHostGetDevicePointer(&$device, $host, 0));";
  std::string pattern = lines({ordinary, copy});
  if (mode == MemoryMode::pinned) {
    pattern = lines({"CHECK(cudaMallocHost(&$host, $bytes));", copy});
  } else if (mode == MemoryMode::mapped) {
    pattern = lines({"CHECK(cudaHostAlloc(&$host, $bytes, cudaHostAllocMapped));", view});
  } else if (mode == MemoryMode::registered) {
    pattern = lines({ordinary, "CHECK(cudaHostRegister($host, $bytes, cudaHostRegisterMapped));", view});
  } else if (is_unified(mode)) {
    pattern = is_attached ? "CHECK(cudaMallocManaged(&$host, $bytes, cudaMemAttachHost));"
                          : "CHECK(cudaMallocManaged(&$host, $bytes));";
  }
  return in(filled(pattern, {{"count", count}}));
}

std::string ArrayCode::move(const std::string& copy, const char* to, const std::string& stream) const {
  if (mode == MemoryMode::prefetched)
    return in(filled("CHECK(prefetch($host, $bytes, $to$stream));", {{"to", to}}), stream);
  if (!has_device_copy(mode)) return {};
  return in((stream.empty() ? "CHECK(cudaMemcpy(" : "CHECK(cudaMemcpyAsync(") + copy + "$stream));", stream);
}

std::string ArrayCode::upload(const std::string& stream) const {
  return move("$device, $host, $bytes, cudaMemcpyHostToDevice", "0", stream);
}

std::string ArrayCode::download(const std::string& stream) const {
  return move("$host, $device, $bytes, cudaMemcpyDeviceToHost", "cudaCpuDeviceId", stream);
}

std::string ArrayCode::release() const {
  const bool locked = mode == MemoryMode::pinned || mode == MemoryMode::mapped;
  if (is_unified(mode)) return in("CHECK(cudaFree($host));");
  return in(lines({has_device_copy(mode) ? "CHECK(cudaFree($device));" : "",
                   mode == MemoryMode::registered ? "CHECK(cudaHostUnregister($host));" : "",
                   locked ? "CHECK(cudaFreeHost($host));" : "delete[] $host;"}));
}

}  // namespace warpglass
