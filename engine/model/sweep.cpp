#include "model/sweep.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>

#include "model/message.hpp"
#include "model/parse.hpp"
#include "model/text.hpp"

namespace warpglass {
namespace {

struct RangeStep {
  bool multiplies = false;
  double amount = 1;

  /// Extents that would overflow stay far beyond any end of a range.
  Count after(Count value) const {
    return static_cast<Count>(std::min(0x1p60, after(static_cast<double>(value))));
  }
  double after(double value) const { return multiplies ? value * amount : value + amount; }
};

[[noreturn]] void refuse(const char* code, const char* pattern, std::string_view typed) {
  throw Refusal(say(code, pattern, {{"typed", excerpt(typed)}, {"limit", most_sweep_points}}));
}

RangeStep parse_step(const ParameterSpec& parameter, std::string_view text) {
  if (!text.starts_with('+') && !text.starts_with('*')) {
    refuse("bad-step", "“{typed}” is not a step such as +1 or *2.", text);
  }
  const ParameterSpec real{.label = "The step", .kind = ParameterKind::real, .minimum = 0};
  const RangeStep step{text.starts_with('*'), parameter.kind == ParameterKind::real
                                                  ? std::get<double>(parse_value(real, text.substr(1)))
                                                  : static_cast<double>(parse_count(text.substr(1)))};
  if (step.amount <= (step.multiplies ? 1 : 0))
    refuse("idle-step", "A step of “{typed}” never gets to the end.", text);
  return step;
}

/// The value after this one, or nothing beyond `last`. Of a size or a shape, every extent that has not
/// reached its end takes the step.
std::optional<Value> next_value(const Value& value, const Value& last, const RangeStep& step) {
  bool moved = false;
  bool within = true;
  const auto advance = [&](Count& extent, Count end) {
    if (extent == end) return;
    extent = step.after(extent);
    moved = true;
    within = within && extent <= end;
  };
  Value next = value;
  if (auto* count = std::get_if<Count>(&next)) advance(*count, std::get<Count>(last));
  if (auto* size = std::get_if<Size>(&next)) {
    advance(size->width, std::get<Size>(last).width);
    advance(size->height, std::get<Size>(last).height);
  }
  if (auto* shape = std::get_if<Dim3>(&next)) {
    advance(shape->x, std::get<Dim3>(last).x);
    advance(shape->y, std::get<Dim3>(last).y);
    advance(shape->z, std::get<Dim3>(last).z);
  }
  if (auto* real = std::get_if<double>(&next)) {
    // Rounded, so that 0.1 + 0.2 is 0.3 and the end is reached.
    *real = std::round(step.after(*real) * 1e9) / 1e9;
    moved = true;
    within = *real <= std::get<double>(last);
  }
  return moved && within ? std::optional(next) : std::nullopt;
}

/// Of a size or a shape, one extent that falls is enough: no step would reach its end.
bool runs_backwards(const Value& first, const Value& last) {
  if (const auto* size = std::get_if<Size>(&first); size && std::get<Size>(last).height < size->height)
    return true;
  if (const auto* shape = std::get_if<Dim3>(&first)) {
    const Dim3 end = std::get<Dim3>(last);
    if (end.y < shape->y || end.z < shape->z) return true;
  }
  return last < first;
}

void check_length(const std::vector<Value>& values, std::string_view text) {
  if (std::ssize(values) > most_sweep_points)
    refuse("too-many-points", "“{typed}” has more than the limit of {limit} points.", text);
}

std::vector<Value> parse_range(const ParameterSpec& parameter, const std::string& text) {
  const auto parts = split(text, ":");
  const auto ends = split(parts[0], "..");
  if (ends.size() != 2 || parts.size() > 2)
    refuse("bad-range", "“{typed}” is not a range such as 1K..64M or 1..9:+2.", text);
  const Value first = parse_value(parameter, ends[0]);
  const Value last = parse_value(parameter, ends[1]);
  if (std::holds_alternative<std::string>(first) || std::holds_alternative<std::string>(last)) {
    refuse("not-ordered", "“{typed}” is no range of numbers. List the values, with commas between.", text);
  }
  if (runs_backwards(first, last))
    refuse("backwards", "“{typed}” runs backwards. Put the smaller value first.", text);
  const bool counts = parameter.kind == ParameterKind::integer || parameter.kind == ParameterKind::real;
  const RangeStep step =
      parts.size() == 2 ? parse_step(parameter, trim(parts[1])) : RangeStep{!counts, counts ? 1.0 : 2.0};
  std::vector<Value> values;
  for (std::optional<Value> value = first; value; value = next_value(*value, last, step)) {
    if (*value < first || (*value == first && !values.empty())) {
      refuse("idle-step", "The step in “{typed}” never gets to the end.", text);
    }
    values.push_back(*value);
    check_length(values, text);
  }
  return values;
}

std::vector<Value> parse_list(const ParameterSpec& parameter, std::string_view text) {
  std::vector<Value> list;
  std::set<Value> known;
  for (const auto& item : split(text, ",")) {
    const auto values = item.find("..") != std::string::npos ? parse_range(parameter, item)
                                                             : std::vector{parse_value(parameter, item)};
    for (const auto& value : values) {
      if (known.insert(value).second) list.push_back(value);
    }
    check_length(list, text);
  }
  return list;
}

}  // namespace

Sweep parse_sweep(const ParameterSpec& parameter, std::string_view text) {
  return {parameter.id, about_field("sweep", [&] { return parse_list(parameter, text); })};
}

RunKind kind_of(const Request& request) {
  if (request.sweeps.empty()) return RunKind::point;
  std::set<std::string> swept;
  for (const auto& sweep : request.sweeps) swept.insert(sweep.parameter);
  if (request.variants.size() != 1 || !swept.contains("block")) return RunKind::sweep;
  if (swept.size() > 1)
    return swept.size() == 2 && swept.contains("grid") ? RunKind::launch_map : RunKind::sweep;

  std::set<Count> xs;
  std::set<Count> ys;
  for (const auto& value : request.sweeps[0].values) {
    const auto* block = std::get_if<Dim3>(&value);
    if (block == nullptr) return RunKind::sweep;
    xs.insert(block->x);
    ys.insert(block->y);
  }
  const bool full =
      xs.size() > 1 && ys.size() > 1 && xs.size() * ys.size() == request.sweeps[0].values.size();
  return full ? RunKind::launch_map : RunKind::sweep;
}

}  // namespace warpglass
