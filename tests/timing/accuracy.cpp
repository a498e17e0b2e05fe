#include "tests/timing/accuracy.hpp"

#include <algorithm>

#include "backends/predicted_run.hpp"
#include "explain/prediction.hpp"
#include "explain/variant_launch.hpp"
#include "model/files.hpp"
#include "model/parse.hpp"
#include "model/stopwatch.hpp"

namespace warpglass {
namespace {

const KernelFile& file_with(const Json& entry) {
  const std::string heading = "void " + entry.at("kernel").get<std::string>() + "(";
  return *std::ranges::find_if(course_kernel_files(), [&](const KernelFile& file) {
    return file.source.find(heading) != std::string::npos;
  });
}

Analysis predict_course(const Json& entry, const CardProfile& card) {
  const PtxLaunch job = course_launch(entry);
  const simulator::Kernel kernel(simulator::read_module(job.ptx), job.symbol);
  const int registers = file_with(entry)
                            .compiled(entry.at("kernel").get<std::string>(), card.gpu.architecture())
                            .value()
                            .registers;
  simulator::Device device;
  const auto arguments = simulator::parse_arguments(kernel.program, job.arguments, device.memory());
  return timing::predict(device, kernel, job.launch, arguments.values, card, {.registers = registers})
      .analysis;
}

Analysis predict_teaching(const Json& entry, const CardProfile& card) {
  const Request request = teaching_request(entry);
  const explain::VariantLaunch launch(standard_catalogue().find(request.experiment), request,
                                      request.variants.front());
  return explain::predict(launch, card).analysis;
}

}  // namespace

Json timing_data(const std::string& name) {
  return Json::parse(read_file(std::filesystem::path(WARPGLASS_TIMING_DATA) / name));
}

PtxLaunch course_launch(const Json& entry) {
  const auto shape = [&](const char* key) {
    auto extents = parse_extents(entry.at(key).get<std::string>(), 3);
    extents.resize(3, 1);
    return Dim3{extents[0], extents[1], extents[2]};
  };
  const KernelFile& file = file_with(entry);
  return {std::string(file.ptx), file.compiled(entry.at("kernel").get<std::string>(), 90).value().symbol,
          Launch{shape("grid"), shape("block"), entry.value("shared_bytes", 0)}, entry.at("args")};
}

Request teaching_request(const Json& entry) {
  RunOptions options{.experiment = entry.at("experiment"),
                     .settings = entry.at("settings"),
                     .variants = {entry.at("variant")}};
  options.settings["memory"] = "resident";
  return resolve(standard_catalogue().find(options.experiment).spec, options);
}

std::vector<Held> hold_against(const std::string& card, const std::string& set) {
  const CardProfile profile = find_card(card, "gpu");
  const bool teaches = set == "teaching";
  const Json entries = timing_data(set + ".json");
  const Json times = timing_data(card + ".json").at(set);
  std::vector<Held> all;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const Json& entry = entries[i];
    const std::string name =
        teaches ? dump(entry)
                : entry.at("kernel").get<std::string>() + ", grid " + entry.at("grid").get<std::string>();
    const Stopwatch clock;
    const Analysis analysis = teaches ? predict_teaching(entry, profile) : predict_course(entry, profile);
    all.push_back({name, times.at(i), analysis, clock.seconds()});
    if (card == "h100" && entry.contains("h100_busiest")) all.back().busiest_units = entry.at("h100_busiest");
  }
  return all;
}

Accuracy::Accuracy(const std::vector<Held>& all) {
  std::vector<double> errors;
  const auto count = static_cast<double>(all.size());
  for (const Held& each : all) {
    errors.push_back(each.error());
    within_30_percent += each.error() <= 0.3 ? 1 / count : 0;
    within_range += each.analysis.holds(each.measured) ? 1 / count : 0;
    undoubted += each.busiest_units.empty() ? 0 : 1;
    right_unit += static_cast<double>(std::ranges::count(each.busiest_units, info(each.analysis.unit()).id));
  }
  std::ranges::sort(errors);
  median_error = errors.at(errors.size() / 2);
  worst_error = errors.back();
  right_unit /= std::max(undoubted, 1);
}

}  // namespace warpglass
