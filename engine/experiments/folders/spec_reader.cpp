#include "experiments/folders/spec_reader.hpp"

#include <algorithm>

#include "compiler/tokens.hpp"
#include "experiments/catalogue/common.hpp"
#include "model/names.hpp"
#include "model/parse.hpp"
#include "model/sweep.hpp"
#include "model/text.hpp"

namespace warpglass::folders {
namespace {

constexpr std::size_t longest_name = 40;
constexpr std::size_t most_variants = 32;

/// The parameters that every experiment has, and of which a manifest may only change the defaults.
std::vector<ParameterSpec> free_parameters() {
  return {block_parameter("256"), grid_parameter(), memory_parameter("resident"), cache_parameter()};
}

void read_default(const Entry& entry, ParameterSpec& parameter) {
  parameter.initial = entry.setting();
  entry.place().blame([&] { return parse_value(parameter, parameter.initial); });
}

ParameterSpec read_own_parameter(const std::string& id, const Entry& entry,
                                 const std::vector<ParameterSpec>& earlier) {
  check_identifier(id, entry.place());
  // These are the names that expressions get anyway, and the other keys of a lesson's step.
  const std::vector<std::string> taken{"width", "height",   "block_x", "block_y",    "block_z", "min",
                                       "max",   "ceil_div", "seed",    "experiment", "preset",  "variants",
                                       "sweep", "view",     "metric",  "predict",    "focus",   "moment"};
  const auto is_same = [&](const std::string& other) { return is_same_name(id, other); };
  if (std::ranges::any_of(taken, is_same) || std::ranges::any_of(ids_of(earlier), is_same))
    entry.place().refuse(say("id-taken", "“{id}” is taken.", {{"id", id}}));
  entry.allow_only({"kind", "default", "min", "max", "label", "help", "repeats_work"});
  ParameterSpec parameter = id == "size" ? size_parameter(ParameterKind::length, {}, {})
                                         : count_parameter(id, id, {}, {}, 0, Count{1} << 36);
  if (const auto kind = entry.find("kind")) {
    const bool is_shape = kind->place().blame([&] {
      return require_name(kind->text(), {"length", "shape"});
    }) == 1;
    if (is_shape && id != "size") kind->place().refuse(say("shape-not-size", "Only size can be a shape."));
    parameter.kind = is_shape ? ParameterKind::area : ParameterKind::length;
    parameter.minimum = 1;
  }
  const Count least = parameter.kind == ParameterKind::integer ? -parameter.maximum : 1;
  if (const auto given = entry.formula("min", {}))
    parameter.minimum = given->count({}, least, parameter.maximum);
  if (const auto given = entry.formula("max", {}))
    parameter.maximum = given->count({}, parameter.minimum, parameter.maximum);
  parameter.label = read_label(entry, "label", parameter.label);
  parameter.help = read_label(entry, "help", {});
  parameter.repeats_work = entry.flag("repeats_work") && parameter.kind == ParameterKind::integer;
  read_default(entry.at("default"), parameter);
  return parameter;
}

std::vector<ParameterSpec> read_parameters(const Entry& top) {
  std::vector<ParameterSpec> all = free_parameters();
  all.insert(all.begin(), read_own_parameter("size", top.at("parameters").at("size"), all));
  for (const auto& [id, entry] : top.members("parameters")) {
    if (id == "size") continue;
    const auto known = std::ranges::find(all, id, &ParameterSpec::id);
    if (known == all.end()) {
      all.insert(all.end() - 1, read_own_parameter(id, entry, all));  // the cache stays last
    } else {
      entry.allow_only({"default"});
      read_default(entry.at("default"), *known);
    }
  }
  return all;
}

std::vector<VariantSpec> read_variants(const Entry& top) {
  std::vector<VariantSpec> all;
  top.at("variant");
  for (const Entry& entry : top.items("variant")) {
    VariantSpec variant{.id = read_id(entry.at("id"))};
    const auto is_same = [&](const VariantSpec& other) { return is_same_name(other.id, variant.id); };
    if (is_same_name(variant.id, Edit::variant_id) || std::ranges::any_of(all, is_same))
      entry.at("id").place().refuse(say("id-taken", "“{id}” is taken.", {{"id", variant.id}}));
    variant.label = read_label(entry, "label", variant.id);
    if (const auto below = entry.find("builds_on")) {
      if (std::ranges::count(all, below->text(), &VariantSpec::id) == 0)
        below->place().refuse(say("builds-on-unknown", "This must be the id of a variant above this one."));
      variant.builds_on = below->text();
    }
    all.push_back(variant);
  }
  if (all.empty() || all.size() > most_variants) {
    top.at("variant").place().refuse(
        say("variant-count", "An experiment has from 1 to {limit} variants.", {{"limit", most_variants}}));
  }
  return all;
}

std::vector<std::string> read_variant_ids(const Entry& table, const std::string& key,
                                          const ExperimentSpec& spec) {
  std::vector<std::string> ids;
  for (const Entry& entry : table.items(key)) {
    const std::string id = entry.text();
    ids.push_back(entry.place().blame([&] { return spec.variant(id).id; }));
  }
  return ids;
}

Settings read_settings(const Entry& table, const ExperimentSpec& spec) {
  Settings settings;
  for (const auto& member : table.members("set")) {
    const std::string typed = member.second.setting();
    member.second.place().blame([&] {
      const ParameterSpec& parameter = spec.parameter(member.first);
      parse_value(parameter, typed);
      settings[parameter.id] = typed;
    });
  }
  return settings;
}

/// Returns the parameter's id and its values as typed.
std::pair<std::string, std::string> read_values(const std::string& name, const Entry& values,
                                                const ExperimentSpec& spec) {
  const std::string typed = values.setting();
  return {values.place().blame([&] { return parse_sweep(spec.parameter(name), typed).parameter; }), typed};
}

/// The sizes from a 64th of the default up to the default.
SweepSpec usual_sweep(const ExperimentSpec& spec) {
  const ParameterSpec& parameter = spec.parameter("size");
  std::vector<std::string> values;
  for (Size size = std::get<Size>(parse_value(parameter, parameter.initial));
       values.size() < 7 && size.elements() >= parameter.minimum;
       size = {size.width / 2, std::max<Count>(size.height / 2, 1)})
    values.insert(values.begin(), spell_value(parameter, size));
  return {"size", join(values, ","), spec.usual_variants()};
}

void read_presentation(const Entry& top, ExperimentSpec& spec) {
  for (const Entry& entry : top.items("preset")) {
    entry.allow_only({"id", "title", "set"});
    const std::string id = read_id(entry.at("id"));
    spec.presets.push_back({id, read_label(entry, "title", id), read_settings(entry, spec)});
  }
  if (spec.presets.empty() || spec.presets.front().id != "default")
    spec.presets.insert(spec.presets.begin(), {"default", "Defaults", {}});

  spec.sweep = usual_sweep(spec);
  if (const auto sweep = top.find("sweep")) {
    sweep->allow_only({"parameter", "values", "variants"});
    std::tie(spec.sweep.parameter, spec.sweep.values) =
        read_values(sweep->text_or("parameter", "size"), sweep->at("values"), spec);
    if (const auto ids = read_variant_ids(*sweep, "variants", spec); !ids.empty()) spec.sweep.variants = ids;
  }
  for (const auto& [name, values] : top.members("usual")) spec.usual.insert(read_values(name, values, spec));
  spec.usual.try_emplace("size", spec.parameter("size").initial);

  spec.contrast = read_variant_ids(top, "contrast", spec);
  if (spec.contrast.empty() && spec.variants.size() > 1)
    spec.contrast = {spec.variants[0].id, spec.variants[1].id};
  spec.contrast.resize(std::min<std::size_t>(spec.contrast.size(), 2));
}

}  // namespace

std::string read_id(const Entry& entry) {
  std::string id = entry.text();
  const auto is_allowed = [](char c) { return compiler::is_word_character(c) || c == '-'; };
  if (!id.empty() && id.size() <= longest_name && id[0] != '-' && std::ranges::all_of(id, is_allowed))
    return id;
  entry.place().refuse(
      say("bad-id", "An id has up to {limit} letters, digits, - and _.", {{"limit", longest_name}}));
}

void check_identifier(const std::string& name, const Place& place) {
  if (!name.empty() && name.size() <= longest_name && (name[0] < '0' || name[0] > '9') &&
      std::ranges::all_of(name, compiler::is_word_character))
    return;
  place.refuse(
      say("bad-identifier", "As in C, a name has letters, digits and _, and does not start with a digit."));
}

std::string read_label(const Entry& table, const std::string& key, std::string otherwise) {
  constexpr std::size_t most_bytes = 200;
  const std::string label = table.text_or(key, std::move(otherwise));
  if (label.size() <= most_bytes) return printable(label);
  table.at(key).place().refuse(
      say("label-too-long", "This may have {limit} bytes.", {{"limit", most_bytes}}));
}

ExperimentSpec read_spec(const Entry& top) {
  ExperimentSpec spec{.title = read_label(top, "title", read_id(top.at("id"))),
                      .section = read_label(top, "section", "From folders"),
                      .summary = printable(top.text_or("summary", {})),
                      .unit = read_label(top, "unit", "elements"),
                      .parameters = read_parameters(top),
                      .variants = read_variants(top)};
  read_presentation(top, spec);
  return spec;
}

Request read_point(const Entry& table, const ExperimentSpec& spec) {
  return resolve(spec, {.settings = read_settings(table, spec)});
}

}  // namespace warpglass::folders
