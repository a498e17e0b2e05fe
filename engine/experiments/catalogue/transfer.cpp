#include "experiments/catalogue/common.hpp"
#include "experiments/programs/recipe.hpp"
#include "measure/random.hpp"

namespace warpglass {
namespace {

Workload workload(const Configuration& point) {
  const std::string& id = point.variant.id;
  const Count n = point.size().elements();
  CopyWork work{.destinations = {id == "down" ? cuda::Side::host : cuda::Side::device},
                .pieces = id == "many" ? std::min(n, point.integer("copies")) : 1};
  if (id == "both") work.destinations.push_back(cuda::Side::host);

  Workload described{
      .bytes = n * std::ssize(work.destinations), .work = work, .steps_in_a_row = 1000 * work.pieces};
  for (Count i = 0; i < std::ssize(work.destinations); ++i) {
    // No byte is the poison that a missed one would keep.
    const auto byte = [random = Random(point.seed, i)](Count at) {
      return static_cast<std::uint8_t>(random.bits(at) >> 57);
    };
    described.arrays.push_back(
        expecting(input<std::uint8_t>(i == 0 ? "data" : "more", n, byte),
                  [byte](Count at) { return Expected{static_cast<double>(byte(at))}; }));
  }
  return described;
}

ParameterSpec copied_memory() {
  ParameterSpec memory = memory_parameter("all");
  std::erase_if(memory.choices, [](const Choice& choice) {
    return choice.id != "pageable" && choice.id != "pinned" && choice.id != "all";
  });
  return memory;
}

HostCode host_code(const Configuration& point, const Workload&) {
  const std::string& id = point.variant.id;
  const ArrayCode sent{memory_of(point), "char", "sent", "n"};
  const ArrayCode fetched{memory_of(point), "char", "fetched", "n"};
  HostCode code{.constants = declare({{"size_t", "n", point.size().elements()}}),
                .allocate = lines({sent.declare(), sent.allocate(), fetched.declare(), fetched.allocate()}),
                .fill = "for (size_t i = 0; i < n; ++i) sent[i] = rand() % 100;",
                .steps = sent.upload(),
                .check = "CHECK(cudaMemcpy(fetched, d_sent, n, cudaMemcpyDeviceToHost));\n",
                .release = lines({sent.release(), fetched.release()})};
  if (id == "down" || id == "both") {
    code.fill += "\nCHECK(cudaMemcpy(d_fetched, sent, n, cudaMemcpyHostToDevice));";
    code.steps = fetched.download();
  }
  if (id == "down") code.check.clear();
  if (id == "both") {
    add_streams(code, 2);
    code.steps = lines({"// On two streams, the bus can carry both at once, if the memory is pinned.",
                        sent.upload("streams[0]"), fetched.download("streams[1]")});
    code.check = "for (size_t i = 0; i < n; ++i) {\nif (fetched[i] != sent[i]) ++wrong;\n}\n" + code.check;
  }
  if (id == "many") {
    code.constants += '\n' + declare({{"size_t", "copies", point.integer("copies")}});
    code.steps = R"(for (size_t c = 0; c < copies; ++c) {
      const size_t first = n * c / copies;
      const size_t count = n * (c + 1) / copies - first;
      CHECK(cudaMemcpyAsync(d_sent + first, sent + first, count, cudaMemcpyHostToDevice));
    })";
  }
  code.check += "for (size_t i = 0; i < n; ++i) {\nif (fetched[i] != sent[i]) ++wrong;\n}";
  return code;
}

}  // namespace

Experiment transfer() {
  return {{.id = "transfer",
           .title = "Transfers",
           .section = "Host and device",
           .summary =
               "Copies alone: a small one costs its latency, and a large one meets the ceiling of the bus.",
           .unit = "bytes",
           .parameters = {size_parameter(ParameterKind::length, "64M", "Bytes to copy, in each direction"),
                          copied_memory(),
                          count_parameter("copies", "Copies", "Pieces for “Upload in pieces”", "1024", 1,
                                          1 << 16),
                          cache_parameter()},
           .variants = {{.id = "up", .label = "Upload"},
                        {.id = "down", .label = "Download"},
                        {.id = "many", .label = "Upload in pieces", .builds_on = "up"},
                        {.id = "both", .label = "Both ways at once", .builds_on = "up"}},
           .presets = {{"default", "At the ceiling", {}},
                       {"classic", "Classic tutorial", {{"size", "32M"}}},
                       {"small", "One kilobyte", {{"size", "1K"}, {"copies", "16"}}}},
           .sweep = {"size", "1K..1G:*4", {"up", "down"}},
           .usual = {{"size", "1K,64K,1M,16M,64M,512M"}, {"copies", "16,256,4096"}},
           .main_variants = {"up", "down"}},
          workload,
          host_code};
}

}  // namespace warpglass
