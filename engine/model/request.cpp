#include "model/request.hpp"

#include <algorithm>
#include <cmath>

#include "model/message.hpp"
#include "model/parse.hpp"
#include "model/sweep.hpp"

namespace warpglass {
namespace {

/// A request is not typed, so its ids must be spelled exactly.
const ParameterSpec& exact_parameter(const ExperimentSpec& spec, const std::string& id) {
  const ParameterSpec& parameter = spec.parameter(id);
  if (parameter.id == id) return parameter;
  throw Refusal(say("misspelled", "“{typed}” must be spelled {id}.", {{"typed", id}, {"id", parameter.id}})
                    .about(parameter.id));
}

void check_sweeps(const ExperimentSpec& spec, const std::vector<Sweep>& sweeps) {
  double points = 1;
  for (const auto& sweep : sweeps) {
    const ParameterSpec& parameter = exact_parameter(spec, sweep.parameter);
    if (sweep.values.empty() || std::ranges::count(sweeps, sweep.parameter, &Sweep::parameter) > 1) {
      throw Refusal(
          say("one-sweep", "{name} needs one sweep, with at least one value.", {{"name", parameter.label}})
              .about("sweep"));
    }
    for (const auto& value : sweep.values) check_value(parameter, value);
    points *= static_cast<double>(sweep.values.size());
  }
  if (points <= most_sweep_points) return;
  throw Refusal(say("too-many-combinations",
                    "The sweeps multiply to {points} points, and the limit is {limit}.",
                    {{"points", static_cast<Count>(std::min(points, 1e18))}, {"limit", most_sweep_points}})
                    .about("sweep"));
}

}  // namespace

void check_edit(const Edit& edit) {
  if (edit.source.size() > most_source_bytes) {
    throw Refusal(say("source-too-long", "The source has {bytes} bytes, and the limit is {limit}.",
                      {{"bytes", edit.source.size()}, {"limit", most_source_bytes}})
                      .about("source"));
  }
  if (edit.source.find('\0') != std::string::npos)
    throw Refusal(say("source-not-text", "The source is not text: it holds a zero byte.").about("source"));
  if (edit.time_limit >= 0.1 && edit.time_limit <= 3600) return;
  throw Refusal(
      say("bad-time-limit", "The time limit must be from 0.1 to 3,600 seconds.").about("time-limit"));
}

Request resolve(const ExperimentSpec& spec, const RunOptions& options) {
  Settings settings = options.preset.empty() ? Settings{} : spec.preset(options.preset).settings;
  for (const auto& [name, text] : options.settings) settings[spec.parameter(name).id] = text;

  Request request{.experiment = spec.id, .seed = options.seed, .device = options.device};
  for (const auto& parameter : spec.parameters) {
    const auto typed = settings.find(parameter.id);
    request.params[parameter.id] =
        parse_value(parameter, typed != settings.end() ? typed->second : parameter.initial);
  }
  for (const auto& name : options.variants) {
    const std::string& id = spec.variant(name).id;
    if (std::ranges::count(request.variants, id) == 0) request.variants.push_back(id);
  }
  if (request.variants.empty() && !options.preset.empty())
    request.variants = spec.preset(options.preset).variants;
  if (request.variants.empty()) request.variants = spec.usual_variants();
  for (const auto& typed : options.sweeps) {
    request.sweeps.push_back(
        about_field("sweep", [&] { return parse_sweep(spec.parameter(typed.first), typed.second); }));
  }
  return request;
}

void conform_numbers(const ExperimentSpec& spec, Request& request) {
  const auto conform = [&](const std::string& id, Value& value) {
    const ParameterKind kind = spec.parameter(id).kind;
    const auto* real = std::get_if<double>(&value);
    if (real != nullptr && kind == ParameterKind::integer && *real == std::floor(*real) &&
        std::abs(*real) < 0x1p53) {
      value = static_cast<Count>(*real);
    } else if (std::holds_alternative<Count>(value) && kind == ParameterKind::real) {
      value = static_cast<double>(std::get<Count>(value));
    }
  };
  for (auto& [id, value] : request.params) conform(id, value);
  for (Sweep& sweep : request.sweeps) {
    for (Value& value : sweep.values) conform(sweep.parameter, value);
  }
}

void check_against(const ExperimentSpec& spec, const Request& request) {
  if (request.variants.empty())
    throw Refusal(say("no-variant", "Choose at least one variant.").about("variant"));
  for (const auto& id : request.variants) spec.variant(id);
  for (const auto& [id, value] : request.params) check_value(exact_parameter(spec, id), value);
  for (const auto& parameter : spec.parameters) {
    if (request.params.contains(parameter.id)) continue;
    throw Refusal(say("missing-parameter", "The request gives no value for {name}.", {{"name", parameter.id}})
                      .about(parameter.id));
  }
  check_sweeps(spec, request.sweeps);
}

}  // namespace warpglass
