#include "report/curves.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "report/comparison.hpp"
#include "report/ranking.hpp"

namespace warpglass {
namespace {

/// Far more than the largest sweep of every variant in every memory mode. Only measurements that lie off
/// their own sweep can pass it.
constexpr std::size_t most_places = std::size_t{1} << 21;

std::optional<double> number_of(const Value& value) {
  if (const auto* count = std::get_if<Count>(&value)) return static_cast<double>(*count);
  if (const auto* real = std::get_if<double>(&value)) return *real;
  if (const auto* size = std::get_if<Size>(&value))
    return static_cast<double>(size->width) * static_cast<double>(size->height);
  const auto* shape = std::get_if<Dim3>(&value);
  if (shape && shape->y == 1 && shape->z == 1) return static_cast<double>(shape->x);
  return std::nullopt;
}

/// Sorts the values and gives their numbers, if each has a number of its own.
std::vector<double> put_in_order(std::vector<Value>& values) {
  std::map<double, Value> sorted;
  for (const Value& value : values) {
    const auto number = number_of(value);
    if (!number || !std::isfinite(*number) || !sorted.emplace(*number, value).second) return {};
  }
  values.clear();
  std::vector<double> numbers;
  for (const auto& [number, value] : sorted) {
    numbers.push_back(number);
    values.push_back(value);
  }
  return numbers;
}

/// Memory modes make better lines than an axis, and one value makes no axis at all.
const Sweep& axis_sweep(const Request& request) {
  const auto found = std::ranges::find_if(request.sweeps, [](const Sweep& sweep) {
    return sweep.parameter != "memory" && sweep.values.size() > 1;
  });
  return found != request.sweeps.end() ? *found : request.sweeps.at(0);
}

}  // namespace

const Measurement* Curve::timed(std::size_t index) const {
  const Measurement* point = points.at(index);
  return point && is_timed(*point) ? point : nullptr;
}

const Measurement* Curve::first_timed() const {
  for (std::size_t index = 0; index < points.size(); ++index) {
    if (timed(index)) return points[index];
  }
  return nullptr;
}

Curves::Curves(const Results& results) {
  Request further = results.start.request;
  parameter = axis_sweep(further).parameter;
  values = axis_sweep(further).values;
  std::erase_if(further.sweeps, [&](const Sweep& sweep) { return sweep.parameter == parameter; });
  const bool by_mode = parameter == "memory";
  if (by_mode && std::ranges::count(values, Value("all")) > 0) {
    values.clear();
    for (const auto& mode : memory_modes) values.emplace_back(std::string(mode.id));
  }
  numbers = put_in_order(values);

  std::multimap<Value, std::size_t> indices;
  for (std::size_t index = 0; index < values.size(); ++index) indices.emplace(values[index], index);

  const bool name_modes = !by_mode && has_several_modes(results);
  std::map<std::tuple<std::string, std::optional<MemoryMode>, std::string>, std::size_t> known;
  for (const Measurement& each : results.measurements) {
    const Message slice = sweep_point(further, each);
    const auto entry = known.try_emplace(
        {each.variant, name_modes ? each.memory() : std::nullopt, slice.text}, lines.size());
    if (entry.second && lines.size() * values.size() > most_places) {
      known.erase(entry.first);
      continue;
    }
    if (entry.second) {
      lines.push_back({at_point(each.title(name_modes), slice), slice, each.processor,
                       std::vector<const Measurement*>(values.size())});
    }
    // A measurement that does not depend on the parameter holds at every value of it.
    const auto value = each.params.find(parameter);
    auto& points = lines[entry.first->second].points;
    if (value == each.params.end() || (by_mode && value->second == Value("all"))) {
      std::ranges::fill(points, &each);
      continue;
    }
    const auto [first, last] = indices.equal_range(value->second);
    for (auto index = first; index != last; ++index) points[index->second] = &each;
  }
}

Message Curves::setting(const Message& value) const {
  const bool reads_well = !ordered() || parameter == "size" || parameter == "block" || parameter == "grid";
  return clause(reads_well ? "{name} {value}" : "{name} = {value}", {{"name", parameter}, {"value", value}});
}

bool Curves::work_varies() const {
  if (parameter == "size") return true;
  for (const Curve& line : lines) {
    const Measurement* first = line.first_timed();
    for (std::size_t index = 0; index < values.size(); ++index) {
      const Measurement* point = line.timed(index);
      if (point && (point->bytes != first->bytes || point->flops != first->flops)) return true;
    }
  }
  return false;
}

std::optional<CacheEdge> find_cache_edge(const Curves& curves, Processor processor, Count cache_bytes) {
  if (!curves.ordered()) return std::nullopt;
  const auto log_of = [](Count bytes) { return std::log(static_cast<double>(bytes)); };
  for (const Curve& line : curves.lines) {
    if (line.processor != processor) continue;
    std::optional<std::size_t> fits;
    for (std::size_t index = 0; index < line.points.size(); ++index) {
      const Measurement* point = line.timed(index);
      if (!point || point->array_bytes <= 0) continue;
      if (point->array_bytes <= cache_bytes) {
        fits = index;
      } else if (fits) {
        const double from = log_of(line.points[*fits]->array_bytes);
        return CacheEdge{*fits, index, (log_of(cache_bytes) - from) / (log_of(point->array_bytes) - from)};
      }
    }
  }
  return std::nullopt;
}

}  // namespace warpglass
