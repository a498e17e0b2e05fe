#include "experiments/catalogue/common.hpp"
#include "experiments/programs/recipe.hpp"
#include "measure/random.hpp"
#include "model/occupancy.hpp"

namespace warpglass {
namespace {

constexpr Count block_warps = 4;
constexpr Count block_threads = block_warps * warp_size;

/// One wave of blocks, each with so much shared memory that an SM has room for no further one.
Launch launch_for(const Configuration& point) {
  const SmLimits sm = sm_limits(point.gpu.architecture / 10, point.gpu.architecture % 10);
  const Count warps = point.integer("warps");
  if (warps % block_warps != 0) {
    throw Refusal(say("warps-not-blocks", "A block has {each} warps, so an SM cannot have {warps}.",
                      {{"each", block_warps}, {"warps", warps}})
                      .about("warps"));
  }
  if (warps * warp_size > sm.threads) {
    throw Refusal(say("too-many-warps", "An SM of this GPU holds {most} warps, and not {warps}.",
                      {{"most", sm.threads / warp_size}, {"warps", warps}})
                      .about("warps"));
  }
  const Count each_sm = warps / block_warps;
  // The least that will do, since L1 gets the rest, and needs room for the loads in flight.
  const Count shared =
      std::min<Count>(sm.shared_bytes / (each_sm + 1) + 1 - sm.reserved_shared_bytes, sm.block_shared_bytes);
  const Count blocks = each_sm * point.gpu.multiprocessors + point.integer("extra");
  return {{std::min(blocks, ceil_div(point.size().elements(), block_threads))}, {block_threads}, shared};
}

Workload workload(const Configuration& point) {
  const Count n = point.size().elements();
  const auto in = [random = Random(point.seed, 0)](Count i) { return random.real<float>(i); };
  KernelCall call = point.call({Argument::pointer(0), Argument::pointer(1), Argument::value(n)});
  call.launch = launch_for(point);
  return {.arrays = {input<float>("in", n, in),
                     output<float>("out", n, [in](Count i) { return Expected{in(i)}; })},
          .bytes = 8 * n,
          .work = KernelWork{{call}},
          .steps_in_a_row = 50 * n / call.launch->threads()};
}

HostCode host_code(const Configuration& point, const Workload& workload) {
  const Blanks names{{"kernel", point.variant.kernel}};
  return usual_host_code(
      point, workload,
      {.constants = {{"size_t", "n", point.size().elements()},
                     {"int", "warps", point.integer("warps")},
                     {"int", "extra_blocks", point.integer("extra")}},
       .check = "for (size_t i = 0; i < n; ++i) {\nif (out[i] != in[i]) ++wrong;\n}",
       .own_call = {
           .allocate = filled(
               R"(// Each block of 4 warps takes so much shared memory that an SM has room for no further one.
            cudaDeviceProp gpu;
            CHECK(cudaGetDeviceProperties(&gpu, 0));
            const int each_sm = warps / 4;
            const int shared = gpu.sharedMemPerMultiprocessor / (each_sm + 1) + 1 - gpu.reservedSharedMemPerBlock;
            CHECK(cudaFuncSetAttribute($kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, shared));
            const int blocks = each_sm * gpu.multiProcessorCount + extra_blocks;)",
               names),
           .steps = filled("$kernel<<<blocks, 128, shared>>>(@in, @out, n);\nCHECK(cudaGetLastError());",
                           names)}});
}

}  // namespace

Experiment latency_hiding() {
  const std::string file = "latency_hiding.cu";
  return {
      {.id = "latency-hiding",
       .title = "Latency hiding",
       .section = "Global memory",
       .summary = "A copy is only as fast as it has bytes in flight, from many warps or from each thread.",
       .unit = "floats",
       .parameters = {size_parameter(ParameterKind::length, "32M", "Floats that are copied"),
                      count_parameter("warps", "Warps on an SM",
                                      "A multiple of 4. Shared memory keeps further blocks out", "16", 4, 64),
                      count_parameter("extra", "Extra blocks",
                                      "Blocks beyond those that the GPU holds at once", "0", 0, 4096),
                      memory_parameter("resident"), cache_parameter()},
       .variants = {rung("one-load", "One load", file, "copy_one"),
                    rung("two-loads", "Two loads", file, "copy_two", "one-load"),
                    rung("four-loads", "Four loads", file, "copy_four", "two-loads"),
                    rung("wide-loads", "16-byte loads", file, "copy_wide", "four-loads")},
       .presets = {{"default", "Few warps", {}},
                   {"classic", "Every warp that fits", {{"warps", "64"}}},
                   {"one-too-many", "One block too many", {{"extra", "1"}}}},
       .sweep = {"warps", "4,8,12,16,24,32,48,64", {"one-load", "two-loads", "four-loads", "wide-loads"}},
       .contrast = {"one-load", "four-loads"},
       .main_variants = {"one-load", "two-loads", "four-loads", "wide-loads"}},
      workload,
      host_code,
      Recorded::presets};
}

}  // namespace warpglass
