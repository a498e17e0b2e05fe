#include "experiments/catalogue/add.hpp"
#include "experiments/catalogue/common.hpp"

namespace warpglass {
namespace {

Workload workload(const Configuration& point) {
  const Count n = point.size().elements();
  const Count passes = point.integer("passes");
  Workload described = add_workload<float>(point);
  described.bytes *= passes;
  described.flops *= passes;
  described.reports_error_norm = true;
  if (point.variant.role == Role::teaching) {
    described.coverage = {.items = {n}, .stride_loop = true};
    described.work = KernelWork{{point.call(add_arguments({n}))}};
  }
  if (auto* kernels = std::get_if<KernelWork>(&described.work)) {
    kernels->repeats = passes;
  } else {
    described.work = CpuWork{[passes, once = std::get<CpuWork>(described.work).run](Pointers on) {
      for (Count pass = 0; pass < passes; ++pass) once(on);
    }};
  }
  return described;
}

}  // namespace

Experiment zero_copy() {
  return {{.id = "zero-copy",
           .title = "Zero-copy",
           .section = "Host and device",
           .summary =
               "One add in every memory mode. Zero-copy wins when data is touched once, and loses on reuse.",
           .unit = "floats",
           .parameters = {size_parameter(ParameterKind::length, "16M", "Floats in each vector"),
                          block_parameter("256"),
                          grid_parameter(),
                          memory_parameter("all"),
                          {.id = "passes",
                           .label = "Passes",
                           .help = "How many times the kernel reads its inputs",
                           .initial = "1",
                           .maximum = 1000,
                           .repeats_work = true},
                          cache_parameter()},
           .variants = {cpu_serial(),
                        cpu_parallel(),
                        {.id = "plain", .label = "Plain", .file = "zero_copy.cu", .kernel = "add_anywhere"},
                        tuned_add()},
           .presets = {{"default", "Larger than L2", {}},
                       {"classic", "Classic tutorial", {{"size", "1M"}}},
                       {"reuse", "Read 16 times", {{"passes", "16"}}}},
           .sweep = {"passes", "1..32:*2", {"cpu-parallel", "plain"}},
           .usual = {{"size", "1K,64K,1M,4M,16M"}, {"block", "32..1024"}, {"passes", "2..8:*2"}},
           .main_variants = {"plain"}},
          workload,
          add_host_code,
          Recorded::every_mode,
          "8M"};
}

}  // namespace warpglass
