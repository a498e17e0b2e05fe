#include "cli/commands.hpp"
#include "cuda/calibration.hpp"
#include "model/card_file.hpp"
#include "model/files.hpp"
#include "model/units.hpp"

namespace warpglass::cli {

int calibrate_card(const std::string& out, int device, Format format) {
  check_writable(out);
  std::unique_ptr<cuda::Api> api;
  Devices devices;
  if (const auto why = failure_of([&] { devices.gpus = (api = cuda::system_api())->gpus(); }))
    throw Refusal(why->inside("Calibrating needs a GPU. {message}"));
  cuda::Gpu gpu(*api, device, devices.with(device).gpu.value());
  cuda::KernelTimer timer(gpu);
  const CardProfile card = cuda::calibrate(gpu, timer, api->free_bytes());
  if (const auto cause = api->throttled_by())
    tell("The GPU was running below its clocks (" + *cause + "), and so does this profile.");
  write_file(out, write_card(card));

  const Json json = encode(card);
  Table table{{"figure", "measured"}};
  for (const auto& figure : json.at("measured").items()) {
    const double value = figure.value();
    const bool is_time = figure.key().ends_with("seconds");
    table.rows.push_back(
        {figure.key(),
         Cell(format == Format::csv ? dump(value) : (is_time ? format_seconds(value) : format_number(value)),
              value)});
  }
  format == Format::json ? print(dump(json) + "\n") : print(table, format);
  return exit_fine;
}

}  // namespace warpglass::cli
