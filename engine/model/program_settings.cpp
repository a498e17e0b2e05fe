#include "model/program_settings.hpp"

#include <nlohmann/json.hpp>

#include "model/card_file.hpp"
#include "model/json_node.hpp"

namespace warpglass {

std::string write_program_settings(const ProgramSettings& settings) {
  Json json{{"card", encode(settings.card)},       {"threads", settings.threads},
            {"step_limit", settings.step_limit},   {"host_seconds", settings.host_seconds},
            {"save_folder", settings.save_folder}, {"events_file", settings.events_file},
            {"files", settings.facts.files},       {"registers", settings.facts.registers}};
  for (const WrittenCall& call : settings.facts.calls) {
    json["calls"].push_back({{"file", call.place.file},
                             {"line", call.place.line},
                             {"last_line", call.last_line},
                             {"function", call.function},
                             {"subject", call.subject},
                             {"unchecked", call.is_unchecked}});
  }
  return dump(json);
}

ProgramSettings read_program_settings(std::string_view text) {
  const Json json = Json::parse(text);
  const Node node(json);
  ProgramSettings settings{decode_card(node.at("card"))};
  node.read("threads", settings.threads);
  node.read("step_limit", settings.step_limit);
  node.read("host_seconds", settings.host_seconds);
  node.read("save_folder", settings.save_folder);
  node.read("events_file", settings.events_file);
  for (const auto& [copy, file] : node.members("files")) settings.facts.files[copy] = file.as<std::string>();
  for (const auto& [symbol, count] : node.members("registers"))
    settings.facts.registers[symbol] = count.as<int>();
  for (const Node& call : node.items("calls")) {
    settings.facts.calls.push_back({{call.at("file").as<std::string>(), call.at("line").as<int>()},
                                    call.at("last_line").as<int>(),
                                    call.at("function").as<std::string>(),
                                    call.at("subject").as<std::string>(),
                                    call.at("unchecked").as<bool>()});
  }
  return settings;
}

}  // namespace warpglass
