// The commands that describe and do not measure: list, devices and plan.
#include <algorithm>

#include <nlohmann/json.hpp>

#include "backends/backends.hpp"
#include "cli/commands.hpp"
#include "cuda/error.hpp"
#include "experiments/folders/folder.hpp"
#include "experiments/planner.hpp"
#include "model/json.hpp"
#include "model/names.hpp"
#include "model/parse.hpp"
#include "model/text.hpp"
#include "platform/terminal.hpp"

namespace warpglass::cli {
namespace {

Json describe(const ParameterSpec& parameter) {
  constexpr const char* kinds[] = {"length", "area", "block", "grid", "integer", "real", "choice"};
  Json json{{"id", parameter.id},
            {"label", parameter.label},
            {"help", parameter.help},
            {"kind", kinds[static_cast<int>(parameter.kind)]},
            {"default", encode(parse_value(parameter, parameter.initial))}};
  if (parameter.kind == ParameterKind::choice) {
    json["choices"] = ids_of(parameter.choices);
  } else {
    json["minimum"] = parameter.minimum;
    json["maximum"] = parameter.maximum;
  }
  return json;
}

Json describe(const ExperimentSpec& spec) {
  Json json{{"id", spec.id}, {"title", spec.title}, {"summary", spec.summary}};
  for (const auto& parameter : spec.parameters) json["parameters"].push_back(describe(parameter));
  for (const auto& variant : spec.variants) {
    json["variants"].push_back({{"id", variant.id},
                                {"label", variant.label},
                                {"processor", to_string(variant.processor())},
                                {"role", to_string(variant.role)},
                                {"kernel", variant.kernel}});
  }
  for (const auto& preset : spec.presets) {
    json["presets"].push_back({{"id", preset.id}, {"title", preset.title}, {"settings", preset.settings}});
  }
  return json;
}

std::string describe_as_text(const ExperimentSpec& spec) {
  std::vector<std::string> defaults;
  for (const auto& parameter : spec.parameters) defaults.push_back(parameter.id + "=" + parameter.initial);
  return spec.id + ": " + spec.summary + "\n  parameters  " + join(defaults, " ") + "\n  variants    " +
         join(ids_of(spec.variants), " ") + "\n  presets     " + join(ids_of(spec.presets), " ") + "\n";
}

Devices devices_at(const RunFlags& flags) {
  const platform::Interrupts interrupts;
  const auto waiting = [](const Event& event) { tell(std::get<Progress>(event).label); };
  return Backends(standard_catalogue())
      .devices(flags.backend().value_or(Backend{}), waiting, interrupts.token());
}

Table device_table(const Devices& devices) {
  Table table{{"device", "name", "details"}};
  const CpuInfo& cpu = devices.cpu;
  table.rows.push_back({"cpu", cpu.name,
                        say("cpu", "threads: {threads}, {memory:bytes} available, OpenBLAS for {blas}",
                            {{"threads", cpu.threads}, {"memory", cpu.memory_bytes}, {"blas", cpu.blas}})
                            .text});
  if (devices.no_gpu) table.rows.push_back({"gpu", "none", devices.no_gpu->text});
  for (int device = 0; device < std::ssize(devices.gpus); ++device) {
    const GpuInfo& gpu = devices.gpus[device];
    const std::string id = "gpu " + std::to_string(device);
    table.rows.push_back({id, gpu.name,
                          say("gpu",
                              "capability {major}.{minor}, {sms} SMs, {memory:bytes}, {l2:bytes} of L2, "
                              "peak {peak:rate}, driver for CUDA {driver}",
                              {{"major", gpu.major},
                               {"minor", gpu.minor},
                               {"sms", gpu.multiprocessors},
                               {"memory", gpu.memory_bytes},
                               {"l2", gpu.l2_bytes},
                               {"peak", gpu.peak_bytes_per_second},
                               {"driver", cuda::version_text(gpu.driver_version)}})
                              .text});
    for (const auto& mode : memory_modes) {
      if (const auto why = why_unavailable(devices.with(device), mode.mode)) {
        table.rows.push_back({id, "no " + std::string(mode.id), why->text});
      }
    }
  }
  return table;
}

Json plan_as_json(const Request& request, const Plan& plan) {
  Json json{{"experiment", request.experiment},
            {"variant", plan.variant},
            {"size", encode(plan.size)},
            {"grid", plan.launch ? encode(plan.launch->grid) : Json()},
            {"block", plan.launch ? encode(plan.launch->block) : Json()},
            {"threads", plan.launch ? plan.launch->threads() : 0},
            {"idle_threads", plan.idle_threads},
            {"device_bytes", plan.device_bytes},
            {"moved_bytes", plan.moved_bytes},
            {"notes", Json::array()}};
  if (plan.occupancy) {
    json["registers"] = plan.registers;
    json.update(encode(*plan.occupancy));
  }
  for (const auto& note : plan.notes) json["notes"].push_back(encode(note));
  for (const auto& [id, value] : request.params) json["params"][id] = encode(value);
  return json;
}

/// One row for a spreadsheet; for people, a row a figure.
Table plan_as_table(const Request& request, const Plan& plan, Format format) {
  const bool plain = format == Format::csv;
  Table figures{{"experiment", request.experiment}, {{"variant", plan.variant}}};
  const auto add = [&](const std::string& name, const Value& value) {
    figures.rows.push_back({name, plain ? replace_all(format_value(value), ",", "") : format_value(value)});
  };
  for (const auto& [id, value] : request.params) {
    const bool swept = std::ranges::count(request.sweeps, id, &Sweep::parameter) > 0;
    if (id == "block" || id == "grid") continue;
    add(id, !swept ? value : (id == "size" ? Value(plan.size) : Value("swept")));
  }
  if (plan.launch) {
    add("grid", plan.launch->grid);
    add("block", plan.launch->block);
    add("threads", plan.launch->threads());
    add("idle_threads", plan.idle_threads);
  }
  if (plan.occupancy) {
    add("registers", Count{plan.registers});
    add("occupancy", plan.occupancy->fraction);
    add("limited_by", plan.occupancy->limited_by);
  }
  add("device_bytes", plan.device_bytes);
  add("moved_bytes", plan.moved_bytes);
  if (plain || !plan.notes.empty()) figures.rows.push_back({"notes", joined_texts(plan.notes, " ")});
  if (!plain) return figures;

  Table row{{"experiment"}, {{request.experiment}}};
  for (const auto& figure : figures.rows) {
    row.headings.push_back(figure[0].text);
    row.rows[0].push_back(figure[1]);
  }
  return row;
}

}  // namespace

int list_experiments(Format format) {
  Json json = Json::array();
  Table table{{"id", "title", "parameters", "variants", "presets"}};
  std::vector<std::string> paragraphs;
  for (const auto& experiment : standard_catalogue().experiments) {
    const ExperimentSpec& spec = experiment.spec;
    json.push_back(describe(spec));
    table.rows.push_back({spec.id, spec.title, join(ids_of(spec.parameters), " "),
                          join(ids_of(spec.variants), " "), join(ids_of(spec.presets), " ")});
    paragraphs.push_back(describe_as_text(spec));
  }
  std::vector<std::string> task_ids;
  for (const auto& task : shipped_tasks()) task_ids.push_back(task->manifest.id);
  paragraphs.push_back("Tasks, for new --from, export and grade: " + join(task_ids, " ") + "\n");
  if (format == Format::csv) {
    print(table, format);
  } else {
    print(format == Format::json ? dump(json) + "\n" : join(paragraphs, "\n"));
  }
  return exit_fine;
}

int list_devices(const RunFlags& flags, Format format) {
  const Devices devices = devices_at(flags);
  if (format != Format::json) {
    print(device_table(devices), format);
    return exit_fine;
  }
  Json json{{"version", version()}, {"cpu", encode(devices.cpu)}, {"gpus", Json::array()}};
  for (int device = 0; device < std::ssize(devices.gpus); ++device) {
    Json gpu = encode(devices.gpus[device]);
    gpu["unavailable_modes"] = Json::object();
    for (const auto& mode : memory_modes) {
      if (const auto why = why_unavailable(devices.with(device), mode.mode)) {
        gpu["unavailable_modes"][std::string(mode.id)] = encode(*why);
      }
    }
    json["gpus"].push_back(gpu);
  }
  if (devices.no_gpu) json["no_gpu"] = encode(*devices.no_gpu);
  print(dump(json) + "\n");
  return exit_fine;
}

int plan_launch(const RunFlags& flags, const std::string& gpu, Format format) {
  const Catalogue catalogue = standard_catalogue();
  const Experiment& experiment = catalogue.named(flags.experiment);
  const Request request = resolve(experiment.spec, flags.options());
  flags.backend();  // one that is misspelled is refused, even beside --gpu
  const Machine machine =
      gpu.empty() ? devices_at(flags).with(request.device) : Machine{.gpu = described_gpu(gpu)};
  Plan planned = plan(experiment, request, machine);
  if (!planned.launch) {
    planned.notes.push_back(
        say("no-launch", "{variant} launches no kernel of ours.", {{"variant", planned.variant}}));
  }
  if (!request.sweeps.empty())
    planned.notes.push_back(say("first-point", "This is the first point of the sweep that can run."));
  if (format == Format::json) {
    print(dump(plan_as_json(request, planned)) + "\n");
  } else {
    print(plan_as_table(request, planned, format), format);
  }
  return exit_fine;
}

}  // namespace warpglass::cli
