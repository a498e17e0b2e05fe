#include <bit>
#include <cmath>

#include "experiments/catalogue/common.hpp"
#include "experiments/catalogue/product_reference.hpp"
#include "experiments/programs/recipe.hpp"

namespace warpglass {
namespace {

constexpr const char* teaching_file = "tensor_cores.cu";
constexpr int first_with_bf16 = 80;  // of the architectures
constexpr int hopper = 90;

/// The sides as they are stored: whole fragments.
struct Padded {
  explicit Padded(Size given)
      : size{16 * ceil_div(given.width, 16), 16 * ceil_div(given.height, 16)},
        depth(std::min(size.width, size.height)) {}

  Size size;
  Count depth;
};

/// The upper half of a float, rounded to the nearest, and to even on a tie.
std::uint16_t to_bf16(float value) {
  const auto bits = std::bit_cast<std::uint32_t>(value);
  return static_cast<std::uint16_t>((bits + 0x7FFF + (bits >> 16 & 1)) >> 16);
}

/// The right answer is the product of the floats before they were rounded, so that the error shows what bf16
/// costs.
Workload matrices(const Configuration& point) {
  const Size size = point.size();
  const Count depth = std::min(size.width, size.height);
  const Padded padded(size);
  const Random a(point.seed, 0);
  const Random b(point.seed, 1);
  const auto of_a = [=](Count i) {
    const Count row = i / padded.depth;
    const Count k = i % padded.depth;
    return to_bf16(row < size.height && k < depth ? a.real<float>(row * depth + k) : 0);
  };
  const auto of_b = [=](Count i) {
    const Count column = i / padded.depth;
    const Count k = i % padded.depth;
    return to_bf16(column < size.width && k < depth ? b.real<float>(k * size.width + column) : 0);
  };
  const auto reference = std::make_shared<ProductReference>(a, b, size, depth);
  // Rounding moves a product by at most 2^-8, and by a sixth of that on average, either way.
  const double tolerance = 0x1p-8 * (1 + 1.5 * std::sqrt(static_cast<double>(depth)));
  const auto of_c = [=](Count first, std::span<Expected> to) {
    std::ranges::fill(to, Expected());
    const Count end = first + std::ssize(to);
    for (Count row = first / padded.size.width; row < size.height && row * padded.size.width < end; ++row) {
      const Count start = row * padded.size.width;
      const Count from = std::max(start, first);
      const Count count = std::min(start + size.width, end) - from;
      if (count > 0)
        reference->expect(tolerance, row * size.width + from - start, to.subspan(from - first, count));
    }
  };
  Workload described{.arrays = {input<std::uint16_t>("a", padded.size.height * padded.depth, of_a),
                                input<std::uint16_t>("b", padded.size.width * padded.depth, of_b),
                                {"c", Element::f32, padded.size.elements(), {}, of_c}},
                     .flops = 2 * size.elements() * depth,
                     .reports_error_norm = true,
                     .reference_bytes = reference->bytes()};
  described.bytes = described.array_bytes();
  return described;
}

std::vector<Argument> with_sides(std::vector<Argument> arguments, const Padded& padded) {
  for (const Count side : {padded.size.width, padded.size.height, padded.depth})
    arguments.push_back(Argument::value(static_cast<int>(side)));
  return arguments;
}

KernelCall hopper_call(const Configuration& point, const Padded& padded) {
  // As few clusters as need no further round. The SMs that stay idle leave their power to the others.
  const Count tiles = ceil_div(padded.size.width, 256) * ceil_div(padded.size.height, 256);
  const Count clusters = ceil_div(tiles, ceil_div(tiles, point.gpu.multiprocessors / 2));
  // Four stages, sixteen patches, eight barriers, and room to align them.
  constexpr Count shared_bytes = 4 * 49'152 + 16 * 2048 + 8 * 8 + 1024;
  return point.call_of(point.variant.kernel,
                       with_sides({Argument::map_of(0, {{padded.depth, padded.size.height}, 2, 128}),
                                   Argument::map_of(1, {{padded.depth, padded.size.width}, 2, 128}),
                                   Argument::map_of(2, {padded.size, 4, 16})},
                                  padded),
                       {{2 * clusters}, {384}, shared_bytes});
}

void describe_kernel(Workload& workload, const Configuration& point) {
  const Padded padded(point.size());
  const int architecture = point.gpu.architecture;
  std::string kernel = point.variant.kernel;
  if (point.variant.role == Role::tuned && architecture == hopper) {
    workload.work = KernelWork{{hopper_call(point, padded)}};
    return;
  }
  // On any other GPU, the tuned variant is the last step that runs there.
  if (point.variant.role == Role::tuned)
    kernel = architecture >= first_with_bf16 ? "multiply_wmma_tiled" : "multiply_cores";
  const auto [block, tile] = std::map<std::string, std::pair<Dim3, Size>>{
      {"multiply_cores", {{16, 16}, {64, 64}}},
      {"multiply_wmma", {{32, 4}, {16, 64}}},
      {"multiply_wmma_tiled",
       {{32, 8}, {128, 128}}}}.at(kernel);
  const Launch launch = shape_launch({.items = padded.size, .dimensions = 2, .tile = tile}, block, "auto");
  workload.work = KernelWork{
      {{find_kernel_file(teaching_file), kernel,
        with_sides({Argument::pointer(0), Argument::pointer(1), Argument::pointer(2)}, padded), launch}}};
}

Workload workload(const Configuration& point) {
  if (point.gpu.architecture < first_with_bf16 && point.variant.id != "cuda-cores" &&
      point.variant.role != Role::tuned) {
    throw Refusal(
        say("no-bf16", "Tensor cores take bf16 from compute capability 8.0 on, and this GPU is older.")
            .about("variant"));
  }
  Workload described = matrices(point);
  if (point.variant.role != Role::library) {
    describe_kernel(described, point);
    return described;
  }
  described.work = LibraryWork{[padded = Padded(point.size())](cuda::Gpu& gpu, Pointers on) {
    gpu.blas().multiply_bf16(on.at<std::uint16_t>(0), on.at<std::uint16_t>(1), on.at<float>(2), padded.size,
                             padded.depth);
  }};
  return described;
}

HostCode hopper_launch(const Launch& launch) {
  const Blanks numbers{{"blocks", std::to_string(launch.grid.x)},
                       {"shared", std::to_string(launch.shared_bytes)}};
  return {.target = "-gencode=arch=compute_90a,code=sm_90a",
          .flags = " -lcuda",
          .helpers = R"(// Tells the copy engine of a matrix, which it moves in swizzled boxes 128 bytes wide.
              template <class T>
              CUtensorMap tensor_map(T* matrix, cuuint64_t columns, cuuint64_t rows, unsigned box_rows) {
                const cuuint64_t sides[] = {columns, rows}, pitch = columns * sizeof(T);
                const unsigned box[] = {128 / sizeof(T), box_rows}, steps[] = {1, 1};
                const auto type = sizeof(T) == 2 ? CU_TENSOR_MAP_DATA_TYPE_BFLOAT16 : CU_TENSOR_MAP_DATA_TYPE_FLOAT32;
                CUtensorMap map;
                CHECK(cudaError_t(cuTensorMapEncodeTiled(&map, type, 2, matrix, sides, &pitch, box, steps, CU_TENSOR_MAP_INTERLEAVE_NONE, CU_TENSOR_MAP_SWIZZLE_128B, CU_TENSOR_MAP_L2_PROMOTION_L2_128B, CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE)));
                return map;
              })",
          .allocate = filled(R"(const CUtensorMap map_a = tensor_map(@a, depth, height, 128);
              const CUtensorMap map_b = tensor_map(@b, depth, width, 128);
              const CUtensorMap map_c = tensor_map(@c, width, height, 16);
              CHECK(cudaFuncSetAttribute(multiply_wgmma, cudaFuncAttributeMaxDynamicSharedMemorySize, $shared));)",
                             numbers),
          .steps = filled("multiply_wgmma<<<$blocks, 384, $shared>>>(map_a, map_b, map_c, width, height, "
                          "depth);\nCHECK(cudaGetLastError());",
                          numbers)};
}

HostCode host_code(const Configuration& point, const Workload& workload) {
  const Padded padded(point.size());
  Recipe recipe{.constants = {{"int", "width", padded.size.width},
                              {"int", "height", padded.size.height},
                              {"int", "depth", padded.depth}},
                .counts = {"height * depth", "width * depth", "height * width"},
                .check = R"(// Only some elements, since the host would take long over them all.
                    for (int i = 0; i < height * width; i += 997) {
                      double right = 0;
                      for (int k = 0; k < depth; ++k) right += float(a[i / width * depth + k]) * float(b[i % width * depth + k]);
                      if (c[i] != right) ++wrong;
                    })",
                .fill = R"(for (int i = 0; i < height * depth; ++i) a[i] = float(small_number());
                    for (int i = 0; i < width * depth; ++i) b[i] = float(small_number());)"};
  if (point.variant.role == Role::library) {
    recipe.own_call =
        cublas_call("const float one = 1, zero = 0;",
                    "cublasGemmEx(handle, CUBLAS_OP_T, CUBLAS_OP_N, width, height, depth, &one, @b, "
                    "CUDA_R_16BF, depth, @a, CUDA_R_16BF, "
                    "depth, &zero, @c, CUDA_R_32F, width, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT)");
  } else if (point.variant.role == Role::tuned && point.gpu.architecture == hopper) {
    recipe.own_call = hopper_launch(std::get<KernelWork>(workload.work).calls[0].launch.value());
    recipe.own_call.includes = "#include <cuda_bf16.h>";
  }
  return usual_host_code(point, workload, recipe);
}

}  // namespace

Experiment tensor_cores() {
  return {
      {.id = "tensor-cores",
       .title = "Tensor cores",
       .section = "Patterns",
       .summary = "c = a · b from bf16. What a tensor core buys, what it costs in accuracy, and how hard it "
                  "is to feed.",
       .unit = "floats",
       // The kernels index with an int, padding included.
       .parameters = {at_most(
                          1 << 26,
                          size_parameter(
                              ParameterKind::area, "4096x4096",
                              "Width x height of the product, whose sums are as long as its shorter side")),
                      memory_parameter("resident"), cache_parameter()},
       .variants = {rung("cuda-cores", "CUDA cores", teaching_file, "multiply_cores"),
                    rung("wmma", "wmma", teaching_file, "multiply_wmma", "cuda-cores"),
                    rung("wmma-tiled", "wmma with shared tiles", teaching_file, "multiply_wmma_tiled",
                         "wmma"),
                    tuned_rung("tuned/tensor_cores_sm90a.cu", "multiply_wgmma", "wmma-tiled"),
                    cublas_variant()},
       .presets = {{"default", "Larger than L2", {}},
                   {"classic", "Classic tutorial", {{"size", "1024"}}},
                   {"race", "8,192 by 8,192", {{"size", "8192"}}, {"tuned", "cublas"}}},
       .sweep = {"size", "128..4096", {"cuda-cores", "wmma", "wmma-tiled", "tuned", "cublas"}},
       .contrast = {"wmma", "wmma-tiled"},
       .main_variants = {"cuda-cores", "wmma", "wmma-tiled"}},
      workload,
      host_code,
      Recorded::presets};
}

}  // namespace warpglass
