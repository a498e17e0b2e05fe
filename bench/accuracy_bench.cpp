#include <cstdio>
#include <fstream>
#include <thread>

#include "backends/shipped.hpp"
#include "explain/prediction.hpp"
#include "explain/variant_launch.hpp"
#include "model/card_file.hpp"
#include "model/results_file.hpp"
#include "model/stopwatch.hpp"
#include "tests/timing/course.hpp"
using namespace warpglass;
void show(const std::string& name, double measured, const std::function<Analysis()>& f) {
  const Stopwatch clock;
  try {
    const Analysis a = f();
    Json j{{"name", name}, {"m", measured},        {"p", a.seconds},       {"lo", a.low},
           {"hi", a.high}, {"t", clock.seconds()}, {"n", a.traced_blocks}, {"unit", info(a.unit()).id}};
    for (auto [u, s] : a.units) j["u"][info(u).id] = s;
    for (auto [k, m] : work_count_keys) j["c"][k] = a.counts.*m;
    std::puts(dump(j).c_str());
  } catch (const Error& e) {
    std::fprintf(stderr, "%s %s\n", name.c_str(), e.what());
  }
}
int main(int, char** argv) {
  const std::string mode = argv[1], name = argv[2];
  const int part = atoi(argv[3]), parts = atoi(argv[4]);
  const CardProfile card = read_card(read_file("resources/cards/" + name + ".json"));
  int k = 0;
  if (mode == "fit" || mode == "test") {
    std::ifstream times("/tmp/g1/times.txt");
    const auto module = simulator::read_module(course_kernel_files().front().ptx);
    for (const Json& each : timing_data("cases.json")) {
      std::string n;
      double t;
      int r;
      times >> n >> t >> r;
      if (k++ % parts != part || each.at("set") != mode) continue;
      const PtxLaunch job = launch_of(each);
      show(std::to_string(k - 1) + " " + n, t, [&] {
        simulator::Device device;
        const simulator::Kernel kernel(module, job.symbol);
        return timing::predict(
                   device, kernel, job.launch,
                   simulator::parse_arguments(kernel.program, job.arguments, device.memory()).values, card,
                   {.registers = r})
            .analysis;
      });
    }
    return 0;
  }
  const Catalogue catalogue = standard_catalogue();
  std::ifstream in(mode);
  for (std::string line; std::getline(in, line);) {
    if (k++ % parts != part) continue;
    const auto m = std::get<Measurement>(*decode_event(line));
    std::string label = m.experiment + " " + m.variant;
    for (auto& [id, v] : m.params)
      if (id != "memory" && id != "inputs" && format_value_short(v) != "cold" &&
          format_value_short(v) != "auto")
        label += " " + id.substr(0, 2) + format_value_short(v);
    show(label, m.seconds->kernel->median, [&] {
      return explain::predict(
                 explain::VariantLaunch(catalogue.find(m.experiment), {.params = m.params}, m.variant), card)
          .analysis;
    });
  }
}
