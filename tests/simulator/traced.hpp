#pragma once

#include <cstring>

#include "cuda/error.hpp"
#include "cuda/nvrtc.hpp"
#include "simulator/arguments.hpp"
#include "simulator/trace.hpp"

namespace warpglass::test {

using Bits = std::uint64_t;
using Typed = std::vector<std::string>;

template <class T>
std::vector<T> elements(const std::string& bytes) {
  std::vector<T> values(bytes.size() / sizeof(T));
  std::memcpy(values.data(), bytes.data(), bytes.size());
  return values;
}

/// One launch on a device of its own.
struct Traced {
  Traced(const std::string& ptx, const std::string& name, const Launch& launch, const Typed& typed,
         const simulator::Options& options = {.step_limit = 100'000}, simulator::Observer* observer = nullptr)
      : kernel(simulator::read_module(ptx), name),
        given(simulator::parse_arguments(kernel.program, typed, device.memory())),
        summary(simulator::trace(device, kernel, launch, given.values, options, observer)) {}

  template <class T>
  std::vector<T> buffer(int index) const {
    return elements<T>(device.memory().read(given.buffers[index].address, given.buffers[index].bytes));
  }

  simulator::Kernel kernel;
  simulator::Device device;
  simulator::Arguments given;
  simulator::Summary summary;
};

/// A kernel that loads the 64 bits of a, b and c for each thread, runs `body`, and stores d after them.
inline std::string around(const std::string& body) {
  return ".version 8.0\n.entry k(.param .u64 data) { .reg .b64 a, b, c, d, at; .reg .pred p; .shared .b32 "
         "s[8];\n"
         "ld.param.u64 at, [data]; mad.wide.u32 at, %tid.x, 32, at; mad.wide.u32 at, %ctaid.x, 8192, at;"
         "ld.global.v2.u64 {a, b}, [at]; ld.global.u64 c, [at+16]; mov.u64 d, 0;\n" +
         body + "\nst.global.u64 [at+24], d; ret; }";
}

/// Throws cuda::Unavailable without NVRTC.
inline std::string compile(const std::string& source) {
  const cuda::Compilation compiled = cuda::compile({source, "test.cu"});
  if (!compiled.succeeded) throw std::runtime_error(compiled.log);
  return compiled.ptx;
}

}  // namespace warpglass::test
