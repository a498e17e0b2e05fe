#include "experiments/catalogue/common.hpp"
#include "experiments/programs/recipe.hpp"
#include "measure/cpu.hpp"
#include "measure/random.hpp"

namespace warpglass {
namespace {

Workload workload(const Configuration& point) {
  const std::string& id = point.variant.id;
  const Count n = point.size().elements();
  const Count offset = id == "contiguous" ? 0 : point.integer("offset");
  const Count stride = id == "contiguous" || id == "offset" ? 1 : point.integer("stride");
  const auto in = [random = Random(point.seed, 0)](Count i) { return random.real<float>(i); };
  const Count fetched_bytes = n * (4 + std::min<Count>(4 * stride, 32));

  Workload described{
      .arrays = {input<float>("in", (n - 1) * point.integer("stride") + point.integer("offset") + 1, in),
                 output<float>("out", n, [=](Count i) { return Expected{in(i * stride + offset)}; })},
      .bytes = 8 * n,
      .traffic_bytes = fetched_bytes,
      .touched_bytes = fetched_bytes,
      .answer = id};
  if (point.variant.role == Role::baseline) {
    described.work = CpuWork{[=, threads = point.cpu_threads](Pointers on) {
      split_among_threads(n, threads,
                          [=, from = on.at<float>(0), to = on.at<float>(1)](Count first, Count last) {
                            vectorized([=] {
                              for (Count i = first; i < last; ++i) to[i] = from[i * stride + offset];
                            });
                          });
    }};
    return described;
  }
  std::vector arguments{Argument::pointer(0), Argument::pointer(1), Argument::value(n)};
  if (id != "contiguous") arguments.push_back(Argument::value(offset));
  if (id == "strided") arguments.push_back(Argument::value(stride));
  described.coverage = {.items = {n}};
  described.work = KernelWork{{point.call(arguments)}};
  return described;
}

HostCode host_code(const Configuration& point, const Workload& workload) {
  const std::string& id = point.variant.id;
  const char* from = id == "contiguous" ? "i" : (id == "offset" ? "i + offset" : "i * stride + offset");
  return usual_host_code(
      point, workload,
      {.constants = {{"size_t", "n", point.size().elements()},
                     {"size_t", "offset", point.integer("offset")},
                     {"size_t", "stride", point.integer("stride")}},
       .counts = {"(n * stride + offset)"},
       .check = filled("for (size_t i = 0; i < n; ++i) {\nif (out[i] != in[$from]) ++wrong;\n}",
                       {{"from", from}})});
}

}  // namespace

Experiment stride() {
  const std::string file = "stride.cu";
  return {{.id = "stride",
           .title = "Stride and offset",
           .section = "Global memory",
           .summary = "A copy that reads every few floats, and so shows the cost of a wasted sector.",
           .unit = "floats",
           .parameters = {size_parameter(ParameterKind::length, "4M", "Floats that are copied"),
                          block_parameter("256"), grid_parameter(), memory_parameter("resident"),
                          count_parameter("stride", "Stride", "Floats from one lane's read to the next", "8",
                                          1, 64),
                          count_parameter("offset", "Offset", "Floats before the first read", "1", 0, 32),
                          cache_parameter()},
           .variants = {labelled(cpu_serial(), "Strided"), labelled(cpu_parallel(), "Strided"),
                        rung("contiguous", "Contiguous", file, "copy_contiguous"),
                        rung("offset", "Offset", file, "copy_offset", "contiguous"),
                        rung("strided", "Strided", file, "copy_strided", "contiguous")},
           .presets = {{"default", "A sector a lane", {}},
                       {"classic", "Every second float", {{"stride", "2"}, {"offset", "0"}}},
                       {"line", "A cache line a lane", {{"stride", "32"}, {"offset", "0"}}}},
           .sweep = {"stride", "1..64:*2", {"contiguous", "strided"}},
           .usual = {{"size", "1M,4M,16M"},
                     {"block", "32..1024"},
                     {"stride", "1,2,3,4,16,32,64"},
                     {"offset", "0,4,8,16,32"}},
           .contrast = {"contiguous", "strided"},
           .mapped = {"strided"},
           .main_variants = {"contiguous", "offset", "strided"}},
          workload,
          host_code};
}

}  // namespace warpglass
