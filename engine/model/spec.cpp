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

}  // namespace warpglass
