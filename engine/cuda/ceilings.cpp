#include "cuda/ceilings.hpp"

#include <algorithm>

#include "model/stopwatch.hpp"

namespace warpglass::cuda {

Ceilings measure_ceilings(Gpu& gpu, KernelTimer& timer, Count free_bytes) {
  Api& api = gpu.api();
  const StreamId stream = gpu.stream();
  const Count bytes = std::min(Count{1} << 30, free_bytes / 4) / 16 * 16;
  const Allocation data = allocate(api, Memory::device, bytes);
  api.fill(data.get(), 0x5A, bytes, stream);

  const auto bind = [&](const char* name, std::vector<Argument> arguments, Launch launch) {
    void* const arrays[] = {data.get()};
    BoundKernel kernel =
        gpu.bind({find_kernel_file("ceilings.cu"), name, std::move(arguments), launch}, arrays);
    kernel.launch(stream);  // the first launch must not be behind the gate
    api.synchronize(stream);
    return kernel;
  };
  const auto kernel_seconds = [&](BoundKernel kernel, int tries) {
    return best_of(tries, [&] { return timer.time_held([&] { kernel.launch(stream); }); });
  };
  const Launch full{{Count{8} * gpu.info().multiprocessors}, {256}};
  const auto read_rate = [&](Count length, int repeats) {
    const auto array = Argument::pointer(0);
    return static_cast<double>(length * repeats) /
           kernel_seconds(
               bind("read_all", {array, Argument::value(length / 16), Argument::value(repeats), array}, full),
               4);
  };
  const auto arithmetic_rate = [&](const char* name, auto factor) {
    constexpr int turns = 64;
    return 2.0 * 128 * turns * full.threads() /
           kernel_seconds(
               bind(name, {Argument::value(factor), Argument::value(turns), Argument::pointer(0)}, full), 3);
  };

  Ceilings ceilings{.empty_kernel_seconds = kernel_seconds(bind("do_nothing", {}, {}), 15),
                    .dram_rate = read_rate(bytes, 1),
                    .l2_rate = read_rate(std::min(bytes, gpu.info().l2_bytes / 4), 64),
                    .float_rate = arithmetic_rate("multiply_add<float>", 0.5F),
                    .double_rate = arithmetic_rate("multiply_add<double>", 0.5)};
  BoundKernel nothing = bind("do_nothing", {}, {});
  ceilings.launch_seconds = best_of(15, [&] {
    const Stopwatch clock;
    nothing.launch(stream);
    api.synchronize(stream);
    return clock.seconds();
  });

  const Count length = std::min(bytes, Count{16} << 20);
  const Allocation pinned = allocate(api, Memory::pinned, length);
  const auto copy_rate = [&](void* to, const void* from) {
    return static_cast<double>(length) /
           best_of(5, [&] { return timer.time([&] { api.copy(to, from, length, stream); }); });
  };
  ceilings.download_rate = copy_rate(pinned.get(), data.get());
  ceilings.upload_rate = copy_rate(data.get(), pinned.get());
  return ceilings;
}

}  // namespace warpglass::cuda
