#include "experiments/catalogue/add.hpp"

#include <utility>

#include "experiments/programs/recipe.hpp"
#include "measure/cpu.hpp"
#include "measure/random.hpp"

namespace warpglass {
namespace {

template <class T>
KernelWork tuned_work(const Configuration& point) {
  const std::string type = std::is_same_v<T, float> ? "<float" : "<double";
  const auto slice = [streaming = point.call({}, type + ", true>"),
                      plain = point.call({}, type + ", false>")](Count count) {
    const Count packs = ceil_div(count, 16 / sizeof(T));
    // Blocks of 1,024 keep DRAM's pages open longest, which tells only on large arrays.
    const bool large = packs > (1 << 21);
    const Count block = large ? 1024 : 256;
    return KernelCall{plain.file, (large ? plain : streaming).name, add_arguments({count}),
                      Launch{{ceil_div(packs, block)}, {block}}};
  };
  KernelWork work{.calls = {slice(point.size().elements())}};
  if (point.variant.id == "pipelined") work.slice = slice;
  return work;
}

template <class T>
LibraryWork cublas_work(Size size) {
  // cuBLAS adds matrices, and is ten times slower on a thin one, so that is folded into a wide one.
  constexpr Count fold = 4096;
  const Count n = size.elements();
  const bool thin = std::min(size.width, size.height) < 64;
  const Size bulk = !thin ? size : (n < fold ? Size{n, 1} : Size{fold, n / fold});
  return {[n, bulk](cuda::Gpu& gpu, Pointers on) {
    gpu.blas().add(on.at<T>(0), on.at<T>(1), on.at<T>(2), bulk);
    const Count done = bulk.elements();
    if (done < n) gpu.blas().add(on.at<T>(0) + done, on.at<T>(1) + done, on.at<T>(2) + done, {n - done, 1});
  }};
}

}  // namespace

template <class T>
Workload add_workload(const Configuration& point, const AddNames& names) {
  const Count n = point.size().elements();
  const auto x = [random = Random(point.seed, 0)](Count i) { return random.real<T>(i); };
  const auto y = [random = Random(point.seed, 1)](Count i) { return random.real<T>(i); };
  Workload workload{.arrays = {input<T>(names[0], n, x), input<T>(names[1], n, y),
                               output<T>(names[2], n, [=](Count i) { return Expected{x(i) + y(i)}; })},
                    .bytes = 3 * n * Count{sizeof(T)},
                    .flops = n};
  if (point.variant.role == Role::baseline) {
    workload.work = CpuWork{[n, threads = point.cpu_threads](Pointers on) {
      cpu_add(on.at<T>(0), on.at<T>(1), on.at<T>(2), n, threads);
    }};
  } else if (point.variant.role == Role::tuned) {
    workload.coverage = {{ceil_div(n, 16 / sizeof(T))}};
    workload.work = tuned_work<T>(point);
  } else if (point.variant.id == "cublas") {
    workload.work = cublas_work<T>(point.size());
  } else if (point.variant.id == "cub") {
    workload.work = LibraryWork{[n](cuda::Gpu& gpu, Pointers on) {
      gpu.api().cub_add(on.at<T>(0), on.at<T>(1), on.at<T>(2), n, gpu.stream());
    }};
  }
  return workload;
}

template Workload add_workload<float>(const Configuration&, const AddNames&);
template Workload add_workload<double>(const Configuration&, const AddNames&);

std::vector<Argument> add_arguments(std::initializer_list<Count> sizes) {
  std::vector<Argument> arguments{Argument::pointer(0), Argument::pointer(1), Argument::pointer(2)};
  for (const Count size : sizes) arguments.push_back(Argument::value(size));
  return arguments;
}

VariantSpec pipelined_add() {
  VariantSpec variant = tuned_add();
  variant.builds_on = std::exchange(variant.id, "pipelined");
  variant.label = "Tuned + overlapped transfers";
  variant.on_request = true;
  return variant;
}

Preset pipelined_preset(const std::string& teaching) {
  return {"pipelined", "Overlapped transfers", {}, {"cpu-parallel", teaching, "tuned", "pipelined"}};
}

HostCode add_host_code(const Configuration& point, const Workload& workload) {
  const Size size = point.size();
  const auto& arrays = workload.arrays;
  const bool in_double = arrays[0].element == Element::f64;
  const Blanks names{{"x", arrays[0].name},
                     {"y", arrays[1].name},
                     {"z", arrays[2].name},
                     {"T", in_double ? "double" : "float"},
                     {"S", in_double ? "D" : "S"},
                     {"shape", size.height > 1 ? "width" : "n"},
                     {"rows", size.height > 1 ? "height" : "1"}};
  Recipe recipe{
      .constants = size_constants(size, arrays[0].name == "a"),
      .check = filled("for (size_t i = 0; i < n; ++i) {\nif ($z[i] != $x[i] + $y[i]) ++wrong;\n}", names)};
  if (point.variant.id == "stride-2d") recipe.extents = {"width", "height"};
  if (point.variant.id == "cublas") {
    recipe.own_call =
        cublas_call(filled("const $T one = 1;", names),
                    filled("cublas$Sgeam(handle, CUBLAS_OP_N, CUBLAS_OP_N, $shape, $rows, &one, "
                           "@$x, $shape, &one, @$y, $shape, @$z, $shape)",
                           names));
  } else if (point.variant.id == "cub") {
    recipe.own_call = {.includes = "#include <cub/device/device_transform.cuh>",
                       .steps = filled("CHECK(cub::DeviceTransform::Transform(cuda::std::make_tuple(@$x, "
                                       "@$y), @$z, n, cuda::std::plus<$T>{}));",
                                       names)};
  }
  return usual_host_code(point, workload, recipe);
}

VariantSpec tuned_add() {
  return {
      .id = "tuned", .label = "Tuned", .role = Role::tuned, .file = "tuned/add.cu", .kernel = "add_packed"};
}

}  // namespace warpglass
