#include "model/spec.hpp"

#include <algorithm>

#include "model/names.hpp"

namespace warpglass {

const ParameterSpec& ExperimentSpec::parameter(const std::string& name) const {
  return match_id(name, parameters, "parameter");
}

const VariantSpec& ExperimentSpec::variant(const std::string& name) const {
  return match_id(name, variants, "variant");
}

const Preset& ExperimentSpec::preset(const std::string& name) const {
  return match_id(name, presets, "preset");
}

bool ExperimentSpec::has_parameter(const std::string& name) const {
  return std::ranges::any_of(parameters, [&](const ParameterSpec& entry) { return entry.id == name; });
}

bool ExperimentSpec::has_memory_mode(std::string_view mode) const {
  return std::ranges::count(parameter("memory").choices, mode, &Choice::id) > 0;
}

std::vector<std::string> ExperimentSpec::usual_variants() const {
  std::vector<std::string> usual_ids;
  for (const auto& each : variants) {
    if (!each.on_request) usual_ids.push_back(each.id);
  }
  return usual_ids;
}

std::vector<const VariantSpec*> teaching_variants(const ExperimentSpec& spec) {
  std::vector<const VariantSpec*> found;
  for (const auto& variant : spec.variants) {
    if (variant.role == Role::teaching && !variant.kernel.empty()) found.push_back(&variant);
  }
  return found;
}

}  // namespace warpglass
