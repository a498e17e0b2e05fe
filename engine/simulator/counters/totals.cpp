#include "simulator/counters/totals.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace warpglass::simulator {

const char* name_of(Space space) {
  return std::array{"global", "shared", "local", "constant"}.at(static_cast<std::size_t>(space));
}

const char* name_of(Operation operation) {
  return std::array{"load", "store", "atomic"}.at(static_cast<std::size_t>(operation));
}

double active_lanes(const Tally::Instructions& ran) {
  return static_cast<double>(ran.threads) / static_cast<double>(std::max<Count>(ran.warps, 1));
}

Json encode_totals(const Tally& tally, Count blocks) {
  Json json;
  for (const Space space : {Space::global, Space::shared, Space::local}) {
    for (const Operation operation : {Operation::load, Operation::store, Operation::atomic}) {
      if (space == Space::local && operation == Operation::atomic) continue;
      const auto counts = tally.total(space, operation);
      const std::string prefix = std::string(name_of(space)) + "_" + name_of(operation);
      const bool shared = space == Space::shared;
      json[prefix + "_requests"] = counts.requests;
      json[prefix + (shared ? "_wavefronts" : "_sectors")] = shared ? counts.wavefronts : counts.sectors;
      json[prefix + (shared ? "_conflicts" : "_useful_bytes")] =
          shared ? counts.conflicts : counts.useful_bytes;
      if (operation == Operation::atomic) json[prefix + "_collisions"] = counts.collisions;
    }
  }
  json["blocks"] = blocks;
  json["barriers"] = tally.barriers;
  json["partial_barriers"] = tally.partial_barriers;
  json["warp_instructions"] = tally.instructions().warps;
  json["thread_instructions"] = tally.instructions().threads;
  json["active_lanes"] = active_lanes(tally.instructions());
  for (const auto& [pipe, name] : pipe_names)
    json[name + std::string("_instructions")] = tally.instructions(pipe).warps;
  return json;
}

std::map<std::string, double> totals_by_name(const Tally& tally, Count blocks) {
  return encode_totals(tally, blocks).get<std::map<std::string, double>>();
}

}  // namespace warpglass::simulator
