#include "experiments/catalogue/common.hpp"
#include "experiments/folders/shipped_folders.hpp"
#include "experiments/programs/recipe.hpp"
#include "measure/cpu.hpp"

namespace warpglass {
namespace {

/// Adds what only host code can give: the right answers, and the CPU's work.
void complete(const Configuration& point, Workload& described) {
  const std::string& id = point.variant.id;
  const Count n = point.size().elements();
  const Count offset = id == "contiguous" ? 0 : point.integer("offset");
  const Count stride = id == "contiguous" || id == "offset" ? 1 : point.integer("stride");
  described.arrays[1] = output<float>("out", n, [=, in = described.arrays[0].fill](Count i) {
    float value = 0;
    in(i * stride + offset, 1, &value);
    return Expected{value};
  });
  described.answer = id;
  described.traffic_bytes = described.touched_bytes = n * (4 + std::min<Count>(4 * stride, 32));
  if (point.variant.role != Role::baseline) return;
  described.work = CpuWork{[=, threads = point.cpu_threads](Pointers on) {
    split_among_threads(n, threads,
                        [=, from = on.at<float>(0), to = on.at<float>(1)](Count first, Count last) {
                          vectorized([=] {
                            for (Count i = first; i < last; ++i) to[i] = from[i * stride + offset];
                          });
                        });
  }};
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
  Experiment experiment = folders::shipped_experiment(
      "stride", {labelled(cpu_serial(), "Strided"), labelled(cpu_parallel(), "Strided")}, complete);
  experiment.spec.mapped = {"strided"};
  experiment.host_code = host_code;
  return experiment;
}

}  // namespace warpglass
