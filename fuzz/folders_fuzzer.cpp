// Hands any text to the reader of experiment.toml. What is read must give legal settings, and arrays and
// tests whose expressions either have a value or are refused.
#include <cstdlib>

#include "experiments/catalogue.hpp"
#include "experiments/folders/array_filling.hpp"
#include "model/sweep.hpp"

using namespace warpglass;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Catalogue catalogue = standard_catalogue();
  const std::string text(reinterpret_cast<const char*>(data), size);
  const auto read = [&](const std::string& name) {
    return std::optional(name == folders::manifest_name ? text : "1, 2");
  };
  std::optional<folders::Folder> folder;
  try {
    folder = folders::read_folder(read, "fuzzed", catalogue);
  } catch (const Refusal&) {
    return 0;
  }
  // None of these may throw.
  const ExperimentSpec& spec = folder->manifest.spec;
  const Request request = resolve(spec, {});
  check_against(spec, request);
  for (const Preset& preset : spec.presets) resolve(spec, {.preset = preset.id});
  parse_sweep(spec.parameter(spec.sweep.parameter), spec.sweep.values);
  try {
    const folders::ArrayFilling filling(*folder);
    for (const folders::ArrayEntry& entry : folder->manifest.arrays) {
      const Array array = filling.make(entry, folders::names_at(request.params), 1);
      double last = 0;
      if (array.is_input()) array.fill(array.count - 1, 1, &last);
    }
  } catch (const Refusal&) {
    // As for a length of zero.
  }
  return 0;
}
