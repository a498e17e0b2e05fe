#include "model/request.hpp"

#include <algorithm>

#include "model/message.hpp"
#include "model/parse.hpp"

namespace warpglass {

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
  if (request.variants.empty()) {
    for (const auto& variant : spec.variants) request.variants.push_back(variant.id);
  }
  return request;
}

void check_against(const ExperimentSpec& spec, const Request& request) {
  if (request.variants.empty())
    throw Refusal(say("no-variant", "Choose at least one variant.").about("variant"));
  for (const auto& id : request.variants) spec.variant(id);
  for (const auto& [id, value] : request.params) check_value(spec.parameter(id), value);
  for (const auto& parameter : spec.parameters) {
    if (request.params.contains(parameter.id)) continue;
    throw Refusal(say("missing-parameter", "The request gives no value for {name}.", {{"name", parameter.id}})
                      .about(parameter.id));
  }
  for (const auto& sweep : request.sweeps) {
    for (const auto& value : sweep.values) check_value(spec.parameter(sweep.parameter), value);
  }
}

}  // namespace warpglass
