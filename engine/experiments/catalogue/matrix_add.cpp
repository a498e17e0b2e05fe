#include "experiments/catalogue/add.hpp"
#include "experiments/catalogue/common.hpp"

namespace warpglass {
namespace {

Workload workload(const Configuration& point) {
  const Size size = point.size();
  Workload described = add_workload<float>(point, {"a", "b", "c"});
  if (point.variant.role == Role::teaching) {
    described.coverage = {
        .items = size, .dimensions = point.variant.id == "stride-2d" ? 2 : 1, .stride_loop = true};
    described.work = KernelWork{{point.call(add_arguments({size.width, size.height}))}};
  }
  return described;
}

}  // namespace

Experiment matrix_add() {
  const std::string file = "matrix_add.cu";
  return {
      {.id = "matrix-add",
       .title = "Matrix add",
       .section = "Basics",
       .summary = "c = a + b. 1D against 2D grids, idle threads, and what the copies cost.",
       .unit = "floats",
       .parameters = {size_parameter(ParameterKind::area, "4096x4096",
                                     "Width x height; one number means a square"),
                      block_parameter("32x8"), grid_parameter(), memory_parameter("pageable"),
                      cache_parameter()},
       .variants = {cpu_serial(),
                    cpu_parallel(),
                    {.id = "stride-1d", .label = "Grid-stride 1D", .file = file, .kernel = "add_stride_1d"},
                    {.id = "stride-2d", .label = "Grid-stride 2D", .file = file, .kernel = "add_stride_2d"},
                    tuned_add(),
                    pipelined_add(),
                    cublas_variant(),
                    cub_variant()},
       .presets = {{"default", "Larger than L2", {}},
                   {"classic",
                    "Classic tutorial",
                    {{"size", "1043x1041"}, {"block", "16x16"}, {"grid", "256x256"}}},
                   {"fitted", "Classic, fitted grid", {{"size", "1043x1041"}, {"block", "16x16"}}},
                   {"columns", "Warps down columns", {{"block", "1x256"}, {"memory", "resident"}}},
                   pipelined_preset("stride-2d")},
       .sweep = {"size", "32..8192", {"cpu-serial", "cpu-parallel", "stride-2d", "tuned"}},
       .usual = {{"size", "256,512,1024,1043x1041,2048,4096,8192"},
                 {"block", "256,8x8,16x16,32x8,32x32,1x32"},
                 {"cache", "warm"}},
       .contrast = {"stride-1d", "stride-2d"},
       .main_variants = {"cpu-parallel", "stride-1d", "stride-2d"}},
      workload,
      add_host_code,
      Recorded::every_mode};
}

}  // namespace warpglass
