#include "experiments/catalogue/busy_work.hpp"
#include "measure/random.hpp"

namespace warpglass {
namespace {

Workload workload(const Configuration& point) {
  const Count n = point.size().elements();
  const BusyWork busy(point);
  const auto x = [random = Random(point.seed, 0)](Count i) { return random.real<float>(i); };
  const bool tuned = point.variant.role == Role::tuned;
  const auto slice = [busy, call = point.call({}),
                      block = tuned ? Dim3{256} : param<Dim3>(point.params, "block"),
                      grid = tuned ? Value("auto") : point.params.at("grid")](Count count) {
    return KernelCall{call.file, call.name, busy.arguments(count),
                      shape_launch({.items = {count}, .stride_loop = true}, block, grid)};
  };

  KernelWork work{.calls = {slice(n)}};
  if (point.variant.id != "serial") work.slice = slice;
  if (point.variant.id == "chunked")
    work.chunking = {point.integer("chunks"), static_cast<int>(point.integer("streams"))};
  return {.arrays = {input<float>("x", n, x),
                     output<float>("y", n, [x, answer = busy.answer(1)](Count i) { return answer(x(i)); })},
          .bytes = 8 * n,
          .flops = 2 * n * busy.work(),
          .coverage = Coverage{.items = {n}, .stride_loop = true},
          .work = work};
}

HostCode host_code(const Configuration& point, const Workload& workload) {
  return usual_host_code(point, workload, BusyWork(point).recipe(point.size().elements(), "scale"));
}

}  // namespace

Experiment overlap() {
  const std::string file = "overlap.cu";
  return {
      {.id = "overlap",
       .title = "Overlap",
       .section = "Host and device",
       .summary = "Upload, compute and download in chunks on streams, so that the three overlap.",
       .unit = "floats",
       .parameters = {size_parameter(ParameterKind::length, "16M", "Floats to send, work on and fetch"),
                      advanced(block_parameter("256")), advanced(grid_parameter()),
                      memory_parameter("pinned"), BusyWork::parameter("2000"),
                      count_parameter("chunks", "Chunks", "Pieces that the arrays are cut into", "8", 1, 256),
                      count_parameter("streams", "Streams", "Streams that take the chunks in turn", "3", 1,
                                      16),
                      cache_parameter()},
       .variants = {rung("serial", "Serial", file, "work_on"),
                    rung("chunked", "Chunks on streams", file, "work_on", "serial"),
                    labelled(tuned_rung(file, "work_on", "chunked"), "Tuned transfers")},
       .presets = {{"default", "Three equal stages", {}},
                   {"classic", "Four chunks", {{"size", "4M"}, {"chunks", "4"}}},
                   {"pageable", "Forgot to pin", {{"memory", "pageable"}}},
                   {"light", "Little to compute", {{"work", "10"}}}},
       .sweep = {"chunks", "1..256:*2", {"serial", "chunked"}},
       .usual = {{"size", "1M,16M,64M"},
                 {"work", "100,500,1000,4000,8000"},
                 {"chunks", "1,2,4,16,32,64"},
                 {"streams", "1,2,4,8"}},
       .contrast = {"serial"},
       .mapped = {"serial"},
       .main_variants = {"serial", "chunked"}},
      workload,
      host_code};
}

}  // namespace warpglass
