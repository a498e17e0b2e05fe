#include "gui/form/form_check.hpp"

#include "experiments/planner.hpp"
#include "model/parse.hpp"

namespace warpglass::gui {

FormCheck checkForm(const Experiment& experiment, const RunOptions& options,
                    const std::optional<Machine>& machine) {
  FormCheck check;
  for (const ParameterSpec& parameter : experiment.spec.parameters) {
    try {
      check.values[parameter.id] = parse_value(parameter, options.settings.at(parameter.id));
    } catch (const Error& error) {
      check.errors.push_back(error.message());
    }
  }
  if (!check.errors.empty()) return check;

  try {
    const Request request = resolve(experiment.spec, options);
    if (machine) check_request(experiment, request, *machine);
    check.request = request;
    check.plan = plan(experiment, request, machine.value_or(Machine{}));
  } catch (const Error& error) {
    // If only the plan failed, the other variants can still run.
    check.errors.push_back(error.message());
  }
  return check;
}

std::string unambiguous(const ParameterSpec& parameter, const Value& value, std::string text) {
  // For a matrix, a single number would mean a square.
  const auto* size = std::get_if<Size>(&value);
  if (parameter.kind != ParameterKind::area || size == nullptr || size->height != 1) return text;
  return std::to_string(size->width) + "x1";
}

Settings settingsOf(const ExperimentSpec& spec, const Request& request) {
  Settings settings;
  for (const ParameterSpec& parameter : spec.parameters) {
    const auto found = request.params.find(parameter.id);
    settings[parameter.id] = found == request.params.end()
                                 ? parameter.initial
                                 : unambiguous(parameter, found->second, format_value_short(found->second));
  }
  return settings;
}

}  // namespace warpglass::gui
