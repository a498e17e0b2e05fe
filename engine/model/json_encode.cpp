#include <algorithm>
#include <bit>

#include <nlohmann/json.hpp>

#include "model/card_file.hpp"
#include "model/json.hpp"
#include "model/text.hpp"

namespace warpglass {
namespace {

using warpglass::encode;

Json encode(const Params& params) {
  Json json = Json::object();
  for (const auto& [id, value] : params) json[id] = encode(value);
  return json;
}

Json encode(const Seconds& seconds) {
  Json json{{"total", encode(seconds.total)}};
  if (seconds.upload) json["upload"] = encode(*seconds.upload);
  if (seconds.kernel) json["kernel"] = encode(*seconds.kernel);
  if (seconds.download) json["download"] = encode(*seconds.download);
  if (seconds.setup) json["setup"] = encode(*seconds.setup);
  return json;
}

Json encode(const Launch& launch) {
  return {
      {"grid", encode(launch.grid)}, {"block", encode(launch.block)}, {"shared_bytes", launch.shared_bytes}};
}

Json encode(const Request& request) {
  Json sweeps = Json::array();
  for (const auto& sweep : request.sweeps) {
    Json values = Json::array();
    for (const auto& value : sweep.values) values.push_back(encode(value));
    sweeps.push_back({{"parameter", sweep.parameter}, {"values", values}});
  }
  Json json{{"version", version()},
            {"experiment", request.experiment},
            {"variants", request.variants},
            {"params", encode(request.params)},
            {"sweeps", sweeps},
            {"seed", request.seed},
            {"device", request.device}};
  if (const auto& edit = request.edit) {
    json["edit"] = {{"variant", edit->variant},
                    {"source", edit->source},
                    {"despite_faults", edit->despite_faults},
                    {"time_limit", edit->time_limit}};
  }
  if (const auto& launch = request.launch) {
    json["launch"] = encode(launch->launch);
    json["launch"].update({{"ptx", launch->ptx},
                           {"symbol", launch->symbol},
                           {"arguments", launch->arguments},
                           {"time_limit", launch->time_limit}});
  }
  return json;
}

Json encode(const Start& start) {
  const Machine& machine = start.machine;
  Json described{{"gpu", machine.gpu ? encode(*machine.gpu) : Json()}, {"cpu", encode(machine.cpu)}};
  if (machine.no_gpu) described["no_gpu"] = encode(*machine.no_gpu);
  if (machine.ceilings) {
    for (const auto& [key, member] : ceiling_keys) described["ceilings"][key] = (*machine.ceilings).*member;
  }
  if (machine.profile) described["profile"] = encode(*machine.profile);
  Json request = encode(start.request);
  request["version"] = start.version;
  Json json{{"type", "start"},
            {"format", results_format},
            {"version", start.version},
            {"date", start.date},
            {"origin", to_string(start.origin)},
            {"title", start.title},
            {"unit", start.unit},
            {"machine", described},
            {"request", request}};
  if (!start.defaults.empty()) json["defaults"] = encode(start.defaults);
  if (!start.main_variants.empty()) json["main_variants"] = start.main_variants;
  return json;
}

Json encode(const Progress& progress) {
  return {{"type", "progress"},
          {"done", progress.done},
          {"total", progress.total},
          {"label", progress.label.text},
          {"message", encode(progress.label)}};
}

Json encode(const Measurement& m) {
  Json json{{"type", "measurement"}, {"experiment", m.experiment},          {"variant", m.variant},
            {"label", m.label},      {"processor", to_string(m.processor)}, {"role", to_string(m.role)}};
  if (!m.group.empty()) json["group"] = m.group;
  if (!m.builds_on.empty()) json["builds_on"] = m.builds_on;
  if (m.cpu_threads > 0) json["cpu_threads"] = m.cpu_threads;
  json["params"] = encode(m.params);
  json["status"] = to_string(m.status);
  if (m.origin) json["origin"] = to_string(*m.origin);
  if (m.reason) json["reason"] = encode(*m.reason);
  json["bytes"] = m.bytes;
  if (m.traffic_bytes > 0) json["traffic_bytes"] = m.traffic_bytes;
  json["flops"] = m.flops;
  if (m.in_double) json["in_double"] = true;
  json["array_bytes"] = m.array_bytes;
  if (m.seconds) json["seconds"] = encode(*m.seconds);
  if (m.launch) json["launch"] = encode(*m.launch);
  if (m.kernel) {
    json["kernel"] = {{"file", m.kernel->file},
                      {"name", m.kernel->name},
                      {"hash", m.kernel->hash},
                      {"registers", m.kernel->registers}};
    if (m.kernel->occupancy) json["kernel"].update(encode(*m.kernel->occupancy));
  }
  if (m.verdict) json["verdict"] = encode(*m.verdict);
  if (m.kernel_verdict) json["kernel_verdict"] = encode(*m.kernel_verdict);
  if (m.analysis) json["analysis"] = encode(*m.analysis);
  for (const auto& [name, figure] : m.figures) json["figures"][name] = figure;
  for (const auto& note : m.notes) json["notes"].push_back(encode(note));
  for (const auto& span : m.spans) {
    json["spans"].push_back({{"lane", span.track},
                             {"kind", span.kind},
                             {"label", span.label},
                             {"start", span.start},
                             {"end", span.end}});
  }
  return json;
}

Json encode(const Finish& finish) {
  Json json{{"type", "finish"}};
  if (finish.cancelled) json["cancelled"] = true;
  return json;
}

}  // namespace

Json encode(const Value& value) {
  if (const auto* size = std::get_if<Size>(&value)) return Json::array({size->width, size->height});
  if (const auto* shape = std::get_if<Dim3>(&value)) return Json::array({shape->x, shape->y, shape->z});
  if (const auto* count = std::get_if<Count>(&value)) return *count;
  if (const auto* real = std::get_if<double>(&value)) return *real;
  return std::get<std::string>(value);
}

Json encode(const Stats& stats) {
  return {{"median", stats.median}, {"q1", stats.q1}, {"q3", stats.q3}, {"samples", stats.samples}};
}

Json encode(const Message& message) {
  Json args = Json::object();
  for (const auto& [name, value] : message.args) {
    args[name] = std::visit([](const auto& held) { return Json(held); }, value);
  }
  Json json{{"code", message.code}, {"args", args}, {"text", message.text}};
  if (!message.field.empty()) json["field"] = message.field;
  if (!message.pattern.empty()) json["pattern"] = message.pattern;
  for (const auto& [name, part] : message.parts) json["parts"][name] = encode(part);
  return json;
}

Json encode(const CpuInfo& cpu) {
  Json json{{"name", cpu.name},
            {"threads", cpu.threads},
            {"memory_bytes", cpu.memory_bytes},
            {"blas", cpu.blas},
            {"cache_bytes", cpu.cache_bytes}};
  if (!cpu.affinity.empty()) json["affinity"] = cpu.affinity;
  if (!cpu.numa_nodes.empty()) json["numa_nodes"] = cpu.numa_nodes;
  return json;
}

Json encode(const GpuInfo& gpu) {
  Json json{{"name", gpu.name},
            {"major", gpu.major},
            {"minor", gpu.minor},
            {"multiprocessors", gpu.multiprocessors},
            {"memory_bytes", gpu.memory_bytes},
            {"free_bytes", gpu.free_bytes},
            {"l2_bytes", gpu.l2_bytes},
            {"peak_bytes_per_second", gpu.peak_bytes_per_second},
            {"driver_version", gpu.driver_version},
            {"runtime_version", gpu.runtime_version},
            {"watchdog", gpu.watchdog},
            {"can_map", gpu.can_map},
            {"can_register", gpu.can_register},
            {"has_managed", gpu.has_managed},
            {"concurrent_managed", gpu.concurrent_managed}};
  if (gpu.integrated) json["integrated"] = true;
  return json;
}

Json encode(const Analysis& analysis) {
  Json json{{"seconds", analysis.seconds},      {"low", analysis.low},     {"high", analysis.high},
            {"unit", info(analysis.unit()).id}, {"units", Json::object()}, {"counts", Json::object()}};
  for (const auto& [unit, seconds] : analysis.units) json["units"][info(unit).id] = seconds;
  for (const auto& [key, member] : work_count_keys) {
    if (analysis.counts.*member > 0) json["counts"][key] = analysis.counts.*member;
  }
  for (const LineTime& line : analysis.lines)
    json["lines"].push_back({{"unit", info(line.unit).id}, {"line", line.line}, {"seconds", line.seconds}});
  json.update({{"blocks", analysis.blocks},
               {"traced_blocks", analysis.traced_blocks},
               {"warps_per_sm", analysis.warps_per_sm},
               {"warp_slots", analysis.warp_slots}});
  return json;
}

Json encode(const Occupancy& occupancy) {
  return {{"blocks_per_sm", occupancy.blocks_per_sm},
          {"occupancy", occupancy.fraction},
          {"limited_by", occupancy.limited_by}};
}

std::string dump(const Json& json) {
  const std::string line = json.dump(-1, ' ', false, Json::error_handler_t::replace);
  // JSON lets some controls stand bare. As escapes they read back the same, and cannot steer a terminal.
  std::string safe;
  for (std::size_t at = 0; at < line.size();) {
    if (static_cast<unsigned char>(line[at]) < 0x7F) {
      safe += line[at++];
      continue;
    }
    const auto length =
        static_cast<std::size_t>(std::max(1, std::countl_one(static_cast<unsigned char>(line[at]))));
    const std::string character = line.substr(at, length);
    safe += printable(character) == character ? character : Json(character).dump(-1, ' ', true).substr(1, 6);
    at += length;
  }
  return safe;
}

std::string encode_event(const Event& event) {
  return dump(std::visit([](const auto& held) { return encode(held); }, event));
}

Json encode_folder(const FolderFiles& folder) {
  Json json = Json::object();
  for (const auto& [name, bytes] : folder) {
    std::string digits;
    for (const unsigned char byte : bytes)
      digits += {"0123456789abcdef"[byte >> 4], "0123456789abcdef"[byte & 15]};
    json[name] = digits;
  }
  return json;
}

std::string encode_request(const Request& request, const FolderFiles& folder) {
  Json json = encode(request);
  if (!folder.empty()) json["folder"] = encode_folder(folder);
  return dump(json);
}

}  // namespace warpglass
