#include "gui/state/form_check.hpp"

#include <limits>
#include <map>

#include "experiments/planner.hpp"
#include "model/parse.hpp"

namespace warpglass::gui {
namespace {

/// Takes out of `request` the teaching kernels that cannot use its block or grid, and says why. A grid that
/// suits a stride loop is no mistake because a simpler kernel must be skipped, so if none would be left, all
/// stay.
std::vector<Message> dropWhatCannotLaunch(const Experiment& experiment, Request& request,
                                          const Machine& machine) {
  struct Skip {
    Message why;
    std::vector<Message> kernels;
  };
  std::map<std::string, Skip> skips;  // by the code of the reason
  std::vector<std::string> kept;
  bool teaches = false;
  for (const std::string& id : request.variants) {
    const VariantSpec& variant = experiment.spec.variant(id);
    if (variant.role == Role::teaching) {
      Request alone = request;
      alone.variants = {id};
      try {
        plan(experiment, alone, machine);
        teaches = true;
      } catch (const Refusal& refusal) {
        const Message& why = refusal.message();
        if (why.field == "block" || why.field == "grid") {
          skips.try_emplace(why.code, Skip{why, {}})
              .first->second.kernels.push_back(clause("“{name}”", {{"name", variant.label}}));
          continue;
        }
      }
    }
    kept.push_back(id);
  }
  if (!teaches) return {};
  request.variants = kept;
  std::vector<Message> warnings;
  for (const auto& [code, skip] : skips) {
    warnings.push_back(say("will-be-skipped", "{kernels} will be skipped. {why}",
                           {{"kernels", list_of(skip.kernels)}, {"why", skip.why}})
                           .about(skip.why.field));
  }
  return warnings;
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
    check.warnings = dropWhatCannotLaunch(experiment, request, machine.value_or(Machine{}));
    check.plan = plan(experiment, request, machine.value_or(Machine{}));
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
