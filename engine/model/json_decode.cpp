#include <algorithm>
#include <charconv>

#include "model/card_file.hpp"
#include "model/encoding.hpp"
#include "model/json.hpp"
#include "model/json_devices.hpp"
#include "model/json_node.hpp"
#include "model/json_parse.hpp"
#include "model/sweep.hpp"
#include "model/text.hpp"

namespace warpglass {
namespace {

constexpr std::size_t most_name_bytes = 1000;
constexpr std::size_t most_sweeps = 64;

void read_name(const Node& parent, const std::string& key, std::string& name) {
  if (const auto node = parent.find(key)) name = decode_name(*node);
}

/// An amount or a rate, which others are divided by.
template <class Number>
void read_amount(const Node& parent, const std::string& key, Number& amount) {
  parent.read(key, amount);
  const auto real = static_cast<double>(amount);
  if (real != 0 && (real < 1e-12 || real > 1e24)) parent.at(key).refuse("0, or from 1e-12 to 1e24");
}

template <class Enum>
Enum one_of(const Node& node, std::initializer_list<Enum> values) {
  std::vector<std::string> names;
  for (const Enum value : values) {
    if (node.as<std::string>() == to_string(value)) return value;
    names.emplace_back(to_string(value));
  }
  node.refuse(clause("one of {choices}", {{"choices", join(names, ", ")}}));
}

std::vector<Count> decode_extents(const Node& node) {
  std::vector<Count> extents;
  double product = 1;
  for (const auto& item : node.items()) {
    extents.push_back(item.as<Count>());
    if (extents.back() < 1) node.refuse("extents of at least 1");
    product *= static_cast<double>(extents.back());
  }
  if (extents.empty() || extents.size() > 3 || product > 0x1p52)
    node.refuse("1 to 3 extents of a sensible size");
  return extents;
}

Dim3 decode_shape(const Node& node) {
  auto extents = decode_extents(node);
  extents.resize(3, 1);
  return {extents[0], extents[1], extents[2]};
}

Launch decode_launch(const Node& node) {
  Launch launch{decode_shape(node.at("grid")), decode_shape(node.at("block"))};
  if (launch.block.product() > 1024) node.at("block").refuse("at most 1024 threads");
  node.read("shared_bytes", launch.shared_bytes);
  return launch;
}

Value decode_value(const Node& node) {
  if (node.json().is_array()) {
    const Dim3 shape = decode_shape(node);
    return node.json().size() == 3 ? Value(shape) : Value(Size{shape.x, shape.y});
  }
  if (node.json().is_number_integer()) return node.as<Count>();
  if (node.json().is_number()) return node.as<double>();
  return node.json().is_string() ? decode_name(node) : dump(node.json());
}

Params decode_params(const Node& parent, const char* key = "params") {
  Params params;
  for (const auto& [id, node] : parent.members(key)) params[id] = decode_value(node);
  return params;
}

/// Where someone has changed a stored text, a translation of its pattern would say something else.
bool makes_its_text(const Message& message) {
  const auto gaps = message.gaps();
  std::size_t length = 0;
  const std::string made = fill_gaps(message.pattern, [&](const std::string& name, std::string_view) {
    length += gaps.at(name).size();
    return length > message.text.size() ? std::string() : gaps.at(name);
  });
  return made == message.text;
}

double decode_time(const Node& node) {
  const auto seconds = node.as<double>();
  if (seconds < 0 || seconds > 1e9) node.refuse("a time in seconds, not below 0");
  return seconds;
}

Stats decode_stats(const Node& node, bool is_predicted) {
  Stats stats{.median = decode_time(node.at("median")), .is_predicted = is_predicted};
  stats.q1 = decode_time(node.find("q1").value_or(node.at("median")));
  stats.q3 = decode_time(node.find("q3").value_or(node.at("median")));
  node.read("samples", stats.samples);
  return stats;
}

Seconds decode_seconds(const Node& node, bool is_predicted) {
  const auto part = [&](const char* key) {
    const auto stats = node.find(key);
    return stats ? std::optional(decode_stats(*stats, is_predicted)) : std::nullopt;
  };
  return {decode_stats(node.at("total"), is_predicted), part("upload"), part("kernel"), part("download"),
          part("setup")};
}

CpuInfo decode_cpu(const Node& node) {
  if (node.json().is_string()) return {.name = decode_name(node)};
  CpuInfo cpu;
  read_name(node, "name", cpu.name);
  node.read("threads", cpu.threads);
  node.read("memory_bytes", cpu.memory_bytes);
  node.read("blas", cpu.blas);
  node.read("cache_bytes", cpu.cache_bytes);
  node.read("affinity", cpu.affinity);
  node.read("numa_nodes", cpu.numa_nodes);
  return cpu;
}

Request decode_request(const Node& node) {
  Request request{.params = decode_params(node)};
  node.read("experiment", request.experiment);
  node.read("seed", request.seed);
  node.read("device", request.device);
  for (const auto& variant : node.items("variants")) request.variants.push_back(variant.as<std::string>());
  for (const auto& sweep : node.items("sweeps")) {
    request.sweeps.push_back({.parameter = sweep.at("parameter").as<std::string>()});
    for (const auto& value : sweep.items("values"))
      request.sweeps.back().values.push_back(decode_value(value));
  }
  if (const auto edit = node.find("edit")) {
    request.edit = {edit->at("variant").as<std::string>(), edit->at("source").as<std::string>()};
    edit->read("despite_faults", request.edit->despite_faults);
    edit->read("time_limit", request.edit->time_limit);
  }
  if (const auto launch = node.find("launch")) {
    request.launch = {launch->at("ptx").as<std::string>(), launch->at("symbol").as<std::string>(),
                      decode_launch(*launch)};
    for (const auto& argument : launch->items("arguments"))
      request.launch->arguments.push_back(argument.as<std::string>());
    launch->read("time_limit", request.launch->time_limit);
  }
  return request;
}

/// No run begins with more, and a chart keeps a place for each point, measured or not.
void check_points(const Node& request, const std::vector<Sweep>& sweeps) {
  if (sweeps.size() > most_sweeps) request.at("sweeps").refuse("at most 64 sweeps");
  double points = 1;
  for (const Sweep& sweep : sweeps) points *= std::max(1.0, static_cast<double>(sweep.values.size()));
  if (points > most_sweep_points) request.at("sweeps").refuse("at most 4,096 points in all");
}

Start decode_start(const Node& node) {
  Start start;
  node.read("version", start.version);
  if (const auto format = node.at("format").as<Count>(); format > results_format) {
    throw Refusal(
        say("newer-format",
            "These results are in format {format:plain}, and Warpglass {version} reads format {known}. "
            "Open them with a newer Warpglass.",
            {{"format", format}, {"version", version()}, {"known", results_format}}));
  } else if (format < 1) {
    node.at("format").refuse("at least 1");
  }
  read_name(node, "date", start.date);
  std::string origin;
  node.read("origin", origin);
  for (const Origin known : {Origin::recorded, Origin::predicted}) {
    if (origin == to_string(known)) start.origin = known;
  }
  if (const auto machine = node.find("machine")) {
    if (const auto cpu = machine->find("cpu")) start.machine.cpu = decode_cpu(*cpu);
    if (const auto gpu = machine->find("gpu")) start.machine.gpu = decode_gpu(*gpu);
    if (const auto why = machine->find("no_gpu")) start.machine.no_gpu = decode_message(*why);
    if (const auto profile = machine->find("profile")) start.machine.profile = decode_card(*profile);
    if (const auto ceilings = machine->find("ceilings")) {
      Ceilings& measured = start.machine.ceilings.emplace();
      for (const auto& [key, member] : ceiling_keys) read_amount(*ceilings, key, measured.*member);
    }
  }
  if (const auto request = node.find("request")) {
    start.request = decode_request(*request);
    check_points(*request, start.request.sweeps);
  }
  start.title = start.request.experiment;
  start.unit = "elements";
  read_name(node, "title", start.title);
  read_name(node, "unit", start.unit);
  start.defaults = decode_params(node, "defaults");
  for (const auto& variant : node.items("main_variants")) start.main_variants.push_back(decode_name(variant));
  return start;
}

Progress decode_progress(const Node& node) {
  Progress progress;
  node.read("done", progress.done);
  node.read("total", progress.total);
  if (const auto label = node.find("label"))
    progress.label = decode_message(node.find("message").value_or(*label));
  return progress;
}

Span decode_span(const Node& node) {
  Span span{.start = decode_time(node.at("start")), .end = decode_time(node.at("end"))};
  read_name(node, "lane", span.track);
  read_name(node, "kind", span.kind);
  read_name(node, "label", span.label);
  return span;
}

Measurement decode_measurement(const Node& node) {
  Measurement m{.experiment = node.at("experiment").as<std::string>(),
                .variant = decode_name(node.at("variant")),
                .processor = one_of(node.at("processor"), {Processor::cpu, Processor::gpu}),
                .params = decode_params(node),
                .status = one_of(node.at("status"), {Status::verified, Status::wrong, Status::skipped,
                                                     Status::failed, Status::unverified, Status::predicted})};
  m.label = m.variant;
  m.role = m.processor == Processor::cpu ? Role::baseline : Role::teaching;
  if (const auto role = node.find("role")) {
    for (const Role known : {Role::tuned, Role::library}) {
      if (role->as<std::string>() == to_string(known)) m.role = known;
    }
  }
  read_name(node, "label", m.label);
  read_name(node, "group", m.group);
  read_name(node, "builds_on", m.builds_on);
  node.read("in_double", m.in_double);
  node.read("cpu_threads", m.cpu_threads);
  read_amount(node, "bytes", m.bytes);
  read_amount(node, "traffic_bytes", m.traffic_bytes);
  read_amount(node, "flops", m.flops);
  read_amount(node, "array_bytes", m.array_bytes);
  if (const auto origin = node.find("origin")) m.origin = one_of(*origin, {Origin::live, Origin::recorded});
  if (m.status == Status::verified || m.status == Status::unverified || m.is_predicted()) {
    m.seconds = decode_seconds(node.at("seconds"), m.is_predicted());
    if (m.processor == Processor::gpu) node.at("seconds").at("kernel");
  } else {
    const auto reason = node.find("reason");
    m.reason = reason ? decode_message(*reason) : say("no-reason", "No reason was given.");
  }
  if (const auto launch = node.find("launch")) m.launch = decode_launch(*launch);
  if (const auto kernel = node.find("kernel")) {
    m.kernel.emplace();
    kernel->read("file", m.kernel->file);
    kernel->read("name", m.kernel->name);
    kernel->read("hash", m.kernel->hash);
    kernel->read("registers", m.kernel->registers);
    if (const auto fraction = kernel->find("occupancy")) {
      m.kernel->occupancy = {.fraction = fraction->as<double>()};
      kernel->read("blocks_per_sm", m.kernel->occupancy->blocks_per_sm);
      kernel->read("limited_by", m.kernel->occupancy->limited_by);
    }
  }
  if (const auto verdict = node.find("verdict")) m.verdict = decode_message(*verdict);
  if (const auto verdict = node.find("kernel_verdict")) m.kernel_verdict = decode_message(*verdict);
  if (const auto analysis = node.find("analysis")) m.analysis = decode_analysis(*analysis);
  for (const auto& [name, figure] : node.members("figures")) m.figures[name] = figure.as<double>();
  for (const auto& note : node.items("notes")) m.notes.push_back(decode_message(note));
  for (const auto& span : node.items("spans")) m.spans.push_back(decode_span(span));
  return m;
}

void refuse_unknown_keys(const Json& object, std::initializer_list<std::string_view> known) {
  for (const auto& entry : object.items()) {
    if (std::ranges::count(known, entry.key()) > 0) continue;
    throw Refusal(
        say("unknown-key", "The request has “{key}”, which is not known.", {{"key", excerpt(entry.key())}}));
  }
}

}  // namespace

Message decode_message(const Node& node) {
  if (node.json().is_string()) return {.text = node.as<std::string>()};
  Message message;
  node.read("code", message.code);
  node.read("text", message.text);
  node.read("field", message.field);
  for (const auto& [name, value] : node.members("args")) {
    if (value.json().is_number_integer()) {
      message.args[name] = value.json().get<Count>();
    } else if (value.json().is_number()) {
      message.args[name] = value.as<double>();
    } else {
      message.args[name] = value.json().is_string() ? value.as<std::string>() : dump(value.json());
    }
  }
  for (const auto& [name, part] : node.members("parts")) message.parts[name] = decode_message(part);

  node.read("pattern", message.pattern);
  if (!makes_its_text(message)) message.pattern.clear();
  return message;
}

Analysis decode_analysis(const Node& node) {
  Analysis analysis{decode_time(node.at("seconds")), decode_time(node.at("low")),
                    decode_time(node.at("high"))};
  for (const auto& [id, seconds] : node.members("units")) {
    if (const auto unit = find_unit(id)) analysis.units[*unit] = decode_time(seconds);
  }
  if (const auto counts = node.find("counts")) {
    for (const auto& [key, member] : work_count_keys) read_amount(*counts, key, analysis.counts.*member);
  }
  read_amount(node, "blocks", analysis.blocks);
  read_amount(node, "traced_blocks", analysis.traced_blocks);
  read_amount(node, "warps_per_sm", analysis.warps_per_sm);
  read_amount(node, "warp_slots", analysis.warp_slots);
  return analysis;
}

/// A name is repeated in every row of a table, and measured again and again for a chart.
std::string decode_name(const Node& node) {
  auto name = node.as<std::string>();
  if (name.size() > most_name_bytes) node.refuse("at most 1,000 bytes long");
  return name;
}

FolderFiles decode_folder(const Node& node) {
  if (!node.json().is_object()) node.refuse("an object");
  FolderFiles files;
  for (const auto& entry : node.json().items()) {
    const auto digits = node.at(entry.key()).as<std::string>();
    std::string& bytes = files[entry.key()];
    for (const char* pair = digits.data(); pair < digits.data() + digits.size(); pair += 2) {
      unsigned char byte = 0;
      if (std::from_chars(pair, pair + 2, byte, 16).ptr != pair + 2) node.refuse("files in hexadecimal");
      bytes += static_cast<char>(byte);
    }
  }
  return files;
}

GpuInfo decode_gpu(const Node& node) {
  if (node.json().is_string()) return {.name = decode_name(node)};
  GpuInfo gpu;
  read_name(node, "name", gpu.name);
  node.read("major", gpu.major);
  node.read("minor", gpu.minor);
  node.read("multiprocessors", gpu.multiprocessors);
  node.read("memory_bytes", gpu.memory_bytes);
  node.read("free_bytes", gpu.free_bytes);
  node.read("l2_bytes", gpu.l2_bytes);
  read_amount(node, "peak_bytes_per_second", gpu.peak_bytes_per_second);
  node.read("driver_version", gpu.driver_version);
  node.read("runtime_version", gpu.runtime_version);
  node.read("watchdog", gpu.watchdog);
  node.read("can_map", gpu.can_map);
  node.read("can_register", gpu.can_register);
  node.read("has_managed", gpu.has_managed);
  node.read("concurrent_managed", gpu.concurrent_managed);
  node.read("integrated", gpu.integrated);
  return gpu;
}

std::optional<Event> decode_event(std::string_view line) {
  const Json json = parse_json(line);
  if (!json.is_object() || !json.contains("type") || !json["type"].is_string()) {
    throw NotJson(say("not-an-event", "This JSON has no “type”, so it is no event."));
  }
  const Node node(json);
  const auto type = node.at("type").as<std::string>();
  if (type == "start") return decode_start(node);
  if (type == "progress") return decode_progress(node);
  if (type == "measurement") return decode_measurement(node);
  // Passing over a misspelled measurement, as if it were of a later version, would lose it silently.
  std::string letters = lower_case(type);
  std::erase_if(letters, [](char c) { return c < 'a' || c > 'z'; });
  if (letters == "measurement" || letters.empty())
    node.at("type").refuse("spelled exactly, as “measurement” is");
  if (type != "finish") return std::nullopt;
  Finish finish;
  node.read("cancelled", finish.cancelled);
  return finish;
}

Devices decode_devices(std::string_view line) {
  const Json json = parse_json(line);
  if (!json.is_object() || !json.contains("gpus")) {
    throw NotJson(say("not-devices", "This JSON has no “gpus”, so it is no list of devices."));
  }
  const Node node(json);
  Devices devices{.cpu = decode_cpu(node.at("cpu"))};
  for (const auto& gpu : node.items("gpus")) devices.gpus.push_back(decode_gpu(gpu));
  if (const auto why = node.find("no_gpu")) devices.no_gpu = decode_message(*why);
  return devices;
}

std::string stated_version(std::string_view line) {
  try {
    const Json json = parse_json(line);
    return Node(json).at("version").as<std::string>();
  } catch (const Refusal&) {
    return {};
  }
}

SentRequest decode_request(std::string_view text) {
  const Json json = parse_json(decode_text(text).text);
  const Node node(json, "request");
  SentRequest sent;
  node.read("version", sent.version);
  try {
    refuse_unknown_keys(json, {"version", "experiment", "variants", "params", "sweeps", "seed", "device",
                               "edit", "launch", "folder"});
    if (const auto edit = node.find("edit"))
      refuse_unknown_keys(edit->json(), {"variant", "source", "despite_faults", "time_limit"});
    for (const auto& sweep : node.items("sweeps")) refuse_unknown_keys(sweep.json(), {"parameter", "values"});
    node.at("experiment");
    sent.request = decode_request(node);
    if (const auto folder = node.find("folder")) sent.folder = decode_folder(*folder);
  } catch (const Refusal& refusal) {
    throw sent.naming_versions(refusal);
  }
  return sent;
}

Refusal SentRequest::naming_versions(const Refusal& refusal) const {
  return Refusal(say("request-refused", "{cause} The request is from Warpglass {theirs}, and this is {ours}.",
                     {{"cause", refusal.message()},
                      {"theirs", version.empty() ? "of an unknown version" : excerpt(version)},
                      {"ours", warpglass::version()}})
                     .about(refusal.message().field));
}

}  // namespace warpglass
