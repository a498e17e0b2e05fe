#include "gui/form/form_check.hpp"

#include <algorithm>
#include <limits>

#include "experiments/planner.hpp"
#include "model/parse.hpp"

namespace warpglass::gui {
namespace {

/// Plans the first teaching kernel that can take this launch. A grid that suits a stride loop is no mistake
/// because a simpler kernel must be skipped. Leaves in `request` the variants that the plan is among.
Plan planWhatCanRun(const Experiment& experiment, Request& request, const Machine& machine) {
  const auto teaches = [&](const std::string& id) {
    return experiment.spec.variant(id).role == Role::teaching;
  };
  std::vector<Message> skipped;
  for (;;) {
    try {
      Plan planned = plan(experiment, request, machine);
      planned.notes.insert(planned.notes.begin(), skipped.begin(), skipped.end());
      return planned;
    } catch (const Refusal& refusal) {
      if (refusal.message().field != "grid" || std::ranges::count_if(request.variants, teaches) < 2) throw;
      const auto first = std::ranges::find_if(request.variants, teaches);
      skipped.push_back(say("will-be-skipped", "“{kernel}” cannot use this grid, and will be skipped.",
                            {{"kernel", experiment.spec.variant(*first).label}}));
      request.variants.erase(first);
    }
  }
}

/// With no GPU, a student still sees what a launch would do to one.
void planOnStandIn(FormCheck& check, const Experiment& experiment, const Request& request) {
  GpuInfo gpu = described_gpu("h100");
  gpu.free_bytes = std::numeric_limits<Count>::max();  // its memory must not refuse a run that is not on it
  const Plan there = plan(experiment, request, {.gpu = gpu});
  check.plan->occupancy = there.occupancy;
  check.plan->registers = there.registers;
  check.standIn = "H100";
}

}  // namespace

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
    Request request = resolve(experiment.spec, options);
    if (machine) check_request(experiment, request, *machine);
    check.request = request;
    check.plan = planWhatCanRun(experiment, request, machine.value_or(Machine{}));
    if (machine && !machine->gpu) planOnStandIn(check, experiment, request);
  } catch (const Error& error) {
    // If only the plan failed, the other variants can still run.
    check.errors.push_back(error.message());
  }
  return check;
}

Settings settingsOf(const ExperimentSpec& spec, const Request& request) {
  Settings settings;
  for (const ParameterSpec& parameter : spec.parameters) {
    const auto found = request.params.find(parameter.id);
    settings[parameter.id] =
        found == request.params.end() ? parameter.initial : spell_value(parameter, found->second);
  }
  return settings;
}

}  // namespace warpglass::gui
