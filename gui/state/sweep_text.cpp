#include "gui/state/sweep_text.hpp"

#include <algorithm>

#include "model/message.hpp"
#include "model/parse.hpp"
#include "model/sweep.hpp"
#include "model/text.hpp"

namespace warpglass::gui {
namespace {

/// Every value if there are few, and otherwise doublings up to a little beyond the default.
std::string suggestCounts(const ParameterSpec& parameter) {
  const auto range = [](Count first, Count last) {
    return std::to_string(first) + ".." + std::to_string(last);
  };
  if (parameter.maximum - parameter.minimum < 16) return range(parameter.minimum, parameter.maximum);
  const Count usual = std::get<Count>(parse_value(parameter, parameter.initial));
  const Count last = std::min(parameter.maximum, std::max<Count>(usual * 8, 32));
  return range(std::max({parameter.minimum, usual / 8, Count{1}}), last) + ":*2";
}

/// Doublings up to the default.
std::string suggestSizes(const ParameterSpec& parameter) {
  const Size usual = std::get<Size>(parse_value(parameter, parameter.initial));
  const Count shrink = parameter.kind == ParameterKind::area ? 64 : 4096;
  const Size first{ceil_div(usual.width, shrink), ceil_div(usual.height, shrink)};
  return spell_value(parameter, first) + ".." + spell_value(parameter, usual);
}

bool launchesIn2d(const ExperimentSpec& spec) {
  if (!spec.has_parameter("block")) return false;
  const ParameterSpec& block = spec.parameter("block");
  return std::get<Dim3>(parse_value(block, block.initial)).y > 1;
}

std::string suggestChoices(const ParameterSpec& parameter) {
  std::vector<std::string> ids;
  for (const Choice& choice : parameter.choices) {
    if (choice.id != "all") ids.push_back(choice.id);  // which stands for the others
  }
  return join(ids, ",");
}

}  // namespace

std::string suggestSweep(const ExperimentSpec& spec, const ParameterSpec& parameter) {
  if (parameter.id == spec.sweep.parameter) return spec.sweep.values;
  switch (parameter.kind) {
    case ParameterKind::length:
    case ParameterKind::area:
      return suggestSizes(parameter);
    case ParameterKind::block:
      return launchesIn2d(spec) ? "8x8,16x8,16x16,32x8,32x16,32x32" : "32..1024";
    case ParameterKind::grid:
      return launchesIn2d(spec) ? "32x32,64x64,128x128,256x256,512x512" : "16..256K:*4";
    case ParameterKind::integer:
      return suggestCounts(parameter);
    case ParameterKind::real:
      return "0..2:+0.5";
    case ParameterKind::choice:
      return suggestChoices(parameter);
  }
  return parameter.initial;
}

std::string spellSweep(const ParameterSpec& parameter, const Sweep& sweep) {
  std::vector<std::string> spelled;
  spelled.reserve(sweep.values.size());
  for (const Value& value : sweep.values) spelled.push_back(spell_value(parameter, value));
  if (spelled.size() <= 3) return join(spelled, ",");
  for (const char* step : {"", ":*2", ":*4"}) {
    std::string range = spelled.front() + ".." + spelled.back() + step;
    try {
      if (parse_sweep(parameter, range) == sweep) return range;
    } catch (const Refusal&) {
      continue;  // these ends make no range with this step
    }
  }
  return join(spelled, ",");
}

}  // namespace warpglass::gui
