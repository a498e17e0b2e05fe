#include "experiments/catalogue/add.hpp"
#include "experiments/catalogue/common.hpp"

namespace warpglass {
namespace {

constexpr const char* opening_file = "opening.cu";

/// Too slow for the usual sizes, so it is left to the preset `opening`.
VariantSpec opening_rung(std::string id, std::string label, std::string kernel, std::string builds_on) {
  VariantSpec variant =
      rung(std::move(id), std::move(label), opening_file, std::move(kernel), std::move(builds_on));
  variant.on_request = true;
  return variant;
}

/// The tutorials' inputs. Any element would pass for any other, so they hide indexing errors.
template <class T>
std::vector<Array> constant_arrays(Count n) {
  constexpr double tolerance = std::is_same_v<T, double> ? 1e-10 : 1e-6;
  return {input<T>("x", n, [](Count) { return T(1.23); }), input<T>("y", n, [](Count) { return T(2.34); }),
          output<T>("z", n, [](Count) {
            return Expected{3.57, tolerance};
          })};
}

template <class T>
Workload typed_workload(const Configuration& point) {
  const Count n = point.size().elements();
  Workload workload = add_workload<T>(point);
  if (point.choice("inputs") == "constant") workload.arrays = constant_arrays<T>(n);
  if (point.variant.role == Role::teaching) {
    workload.coverage = {.items = {n}, .stride_loop = point.variant.id == "grid-stride"};
    workload.work =
        KernelWork{{point.call(add_arguments({n}), std::is_same_v<T, float> ? "<float>" : "<double>")}};
  }
  if (point.variant.file == opening_file) {
    const Count threads = point.variant.id == "one-block" ? param<Dim3>(point.params, "block").product() : 1;
    check_block({threads});
    workload.coverage->stride_loop = true;
    std::get<KernelWork>(workload.work).calls[0].launch = Launch{{1}, {threads}};
  }
  return workload;
}

Workload workload(const Configuration& point) {
  return point.choice("precision") == "double" ? typed_workload<double>(point) : typed_workload<float>(point);
}

}  // namespace

Experiment vector_add() {
  const std::string file = "vector_add.cu";
  return {
      {.id = "vector-add",
       .title = "Vector add",
       .section = "Basics",
       .summary = "z = x + y. How a grid covers a vector, and why small work is all overhead.",
       .unit = "elements",
       .parameters = {size_parameter(ParameterKind::length, "16M", "Elements in each vector"),
                      block_parameter("256"), grid_parameter(), memory_parameter("pageable"),
                      choice_parameter("precision", "Precision", "The type of an element",
                                       {{"float", "float"}, {"double", "double"}}),
                      advanced(choice_parameter("inputs", "Inputs", "Constant inputs hide indexing errors",
                                                {{"random", "random"}, {"constant", "1.23 and 2.34"}})),
                      cache_parameter()},
       .variants =
           {cpu_serial(),
            cpu_parallel(),
            opening_rung("one-thread", "One thread", "add_one_thread", ""),
            opening_rung("one-block", "One block", "add_one_block", "one-thread"),
            rung("per-element", "Thread per element", file, "add", "one-block"),
            {.id = "overloaded", .label = "Device functions", .file = file, .kernel = "add_overloaded"},
            {.id = "grid-stride", .label = "Grid-stride loop", .file = file, .kernel = "add_grid_stride"},
            tuned_add(),
            pipelined_add(),
            cublas_variant(),
            cub_variant()},
       .presets = {{"default", "Larger than L2", {}},
                   {"classic",
                    "Classic tutorial",
                    {{"size", "10000"}, {"block", "128"}, {"precision", "double"}, {"inputs", "constant"}}},
                   {"resident", "Already on the GPU", {{"size", "64M"}, {"memory", "resident"}}},
                   {"opening",
                    "One thread to a grid",
                    {{"size", "1M"}, {"memory", "resident"}},
                    {"cpu-serial", "one-thread", "one-block", "per-element"}},
                   pipelined_preset("per-element")},
       .sweep = {"size", "1K..64M", {"cpu-serial", "cpu-parallel", "per-element", "tuned"}},
       .usual = {{"size", "1K,10000,64K,1M,4M,16M,64M"},
                 {"block", "32..1024"},
                 {"precision", "double"},
                 {"cache", "warm"}},
       .contrast = {"per-element", "overloaded"},
       .main_variants = {"cpu-serial", "cpu-parallel", "per-element"}},
      workload,
      add_host_code,
      Recorded::every_mode};
}

}  // namespace warpglass
