#pragma once

#include <string>

#include "model/request.hpp"

// A sweep's values, as parse_sweep() reads them.
namespace warpglass::gui {

/// Values worth trying, within the parameter's limits.
std::string suggestSweep(const ExperimentSpec& spec, const ParameterSpec& parameter);

/// A range where one gives exactly these values, and otherwise the list.
std::string spellSweep(const ParameterSpec& parameter, const Sweep& sweep);

}  // namespace warpglass::gui
