#pragma once

#include <optional>
#include <vector>

#include "experiments/catalogue.hpp"
#include "model/launch.hpp"
#include "model/machine.hpp"
#include "model/request.hpp"

namespace warpglass::gui {

/// What the engine makes of a form as it stands.
struct FormCheck {
  Params values;  ///< of the fields that parse
  std::vector<Message> errors;
  std::vector<Message> warnings;   ///< each about a field whose value some variants cannot use
  std::optional<Request> request;  ///< if the engine would take it
  std::optional<Plan> plan;
  std::string standIn;  ///< the card that the occupancy is for, where the machine has none
};

/// Every field is parsed by itself first, so that two mistakes both show. Until the machine is known,
/// only what holds on every machine is checked.
FormCheck checkForm(const Experiment& experiment, const RunOptions& options,
                    const std::optional<Machine>& machine);

/// The text for each field that would give this request again.
Settings settingsOf(const ExperimentSpec& spec, const Request& request);

}  // namespace warpglass::gui
