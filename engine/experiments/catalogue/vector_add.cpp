#include "experiments/catalogue/add.hpp"
#include "experiments/catalogue/common.hpp"

namespace warpglass {
namespace {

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
Workload typed_workload(const Point& point) {
  const Count n = point.size().elements();
  Workload workload = add_workload<T>(point);
  if (point.choice("inputs") == "constant") workload.arrays = constant_arrays<T>(n);
  if (point.variant.role == Role::teaching) {
    workload.coverage = {.items = {n}, .stride_loop = point.variant.id == "grid-stride"};
    workload.work =
        KernelWork{{point.call(add_arguments({n}), std::is_same_v<T, float> ? "<float>" : "<double>")}};
  }
  return workload;
}

Workload workload(const Point& point) {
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
            {.id = "per-element", .label = "Thread per element", .file = file, .kernel = "add"},
            {.id = "overloaded", .label = "Device functions", .file = file, .kernel = "add_overloaded"},
            {.id = "grid-stride", .label = "Grid-stride loop", .file = file, .kernel = "add_grid_stride"},
            tuned_add(),
            cublas_add(),
            cub_add()},
       .presets = {{"default", "Larger than L2", {}},
                   {"classic",
                    "Classic tutorial",
                    {{"size", "10000"}, {"block", "128"}, {"precision", "double"}, {"inputs", "constant"}}},
                   {"resident", "Already on the GPU", {{"size", "64M"}, {"memory", "resident"}}}},
       .sweep = {"size", "1K..64M", {"cpu-serial", "cpu-parallel", "per-element", "tuned"}},
       .usual = {{"size", "1K,10000,64K,1M,4M,16M,64M"},
                 {"block", "32..1024"},
                 {"precision", "double"},
                 {"cache", "warm"}},
       .contrast = {"per-element", "overloaded"}},
      workload};
}

}  // namespace warpglass
