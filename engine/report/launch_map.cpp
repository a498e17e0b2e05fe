#include "report/launch_map.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "report/causes.hpp"
#include "report/clause.hpp"
#include "report/comparison.hpp"
#include "report/flop_rate.hpp"
#include "report/ranking.hpp"

namespace warpglass {
namespace {

Value value_of(const Params& params, const std::string& id) {
  const auto entry = params.find(id);
  return entry == params.end() ? Value("") : entry->second;
}

/// A launch's row and column.
std::pair<Value, Value> place_of(const Value& block, const Value& grid, bool by_grid) {
  const auto* shape = std::get_if<Dim3>(&block);
  if (by_grid || !shape) return {block, grid};
  return {shape->y, shape->x};
}

std::map<Value, std::size_t> positions_of(const std::vector<Value>& values) {
  std::map<Value, std::size_t> positions;
  for (const Value& value : values) positions.emplace(value, positions.size());
  return positions;
}

Headline without_times(const Results& results) {
  const auto& all = results.measurements;
  const auto& no_gpu = results.start.machine.no_gpu;
  if (!results.start.machine.gpu) {
    Headline story{say("map-no-gpu", "A launch map needs a GPU, and this run had none")};
    if (no_gpu) story.details.push_back(*no_gpu);
    return story;
  }
  if (!all.empty() && all.front().processor == Processor::cpu)
    return {say("map-of-cpu", "A block and a grid do not steer a CPU variant")};
  return {say("map-nothing", "No launch has been timed")};
}

}  // namespace

const Measurement* best_launch(const Results& results) {
  const Measurement* best = nullptr;
  for (const Measurement& each : results.measurements) {
    if (each.processor != Processor::gpu || !is_timed(each)) continue;
    if (!best || each.compute_seconds().median < best->compute_seconds().median) best = &each;
  }
  return best;
}

LaunchMap::LaunchMap(const Results& results) : best(best_launch(results)) {
  const Request& request = results.start.request;
  std::set<Value> down;
  std::set<Value> across;
  by_grid = request.sweeps.size() > 1;
  for (const Sweep& sweep : request.sweeps) {
    for (const Value& value : sweep.values) {
      if (by_grid) {
        (sweep.parameter == "block" ? down : across).insert(value);
      } else {
        const auto place = place_of(value, {}, false);
        down.insert(place.first);
        across.insert(place.second);
      }
    }
  }
  rows.assign(down.begin(), down.end());
  columns.assign(across.begin(), across.end());
  std::stable_partition(columns.begin(), columns.end(),
                        [](const Value& value) { return value != Value("auto"); });

  const auto row_of = positions_of(rows);
  const auto column_of = positions_of(columns);
  const auto cell_of = [&](const Params& params) -> std::optional<std::size_t> {
    const auto place = place_of(value_of(params, "block"), value_of(params, "grid"), by_grid);
    const auto row = row_of.find(place.first);
    const auto column = column_of.find(place.second);
    if (row == row_of.end() || column == column_of.end()) return std::nullopt;
    return row->second * columns.size() + column->second;
  };
  current = cell_of(request.params);
  cells.resize(rows.size() * columns.size());
  for (const Measurement& each : results.measurements) {
    const auto cell = cell_of(each.params);
    // Of several memory modes, the map is of the one that holds the best launch.
    if (!cell || each.processor != Processor::gpu || (best && each.memory() != best->memory())) continue;
    cells[*cell] = &each;
    if (is_timed(each) && (!worst || each.compute_seconds().median > worst->compute_seconds().median))
      worst = &each;
  }
}

Message LaunchMap::name(const Measurement& cell) const {
  const Value block = value_of(cell.params, "block");
  const Value grid = value_of(cell.params, "grid");
  if (by_grid)
    return list_of(std::array{setting_words("block", format_value_short(block)),
                              setting_words("grid", format_value_short(grid))});
  const auto place = place_of(block, grid, false);
  return setting_words("block", format_value_short(place.second) + "x" + format_value_short(place.first));
}

std::optional<Unit> LaunchMap::fault_of(const Measurement& cell) const {
  if (!is_timed(cell) || !cell.analysis || best == nullptr || !best->analysis) return std::nullopt;
  // A cell is bad where the unit that sets its time would alone outlast the whole of the best launch.
  const Unit unit = cell.analysis->unit();
  const bool is_slower = compare(cell.compute_seconds(), best->compute_seconds()).verdict == Verdict::slower;
  return is_slower && cell.analysis->needs(unit) > best->analysis->high ? std::optional(unit) : std::nullopt;
}

Headline launch_map_headline(const Results& results) {
  const LaunchMap map(results);
  if (!map.best || !map.worst) return without_times(results);
  const Stats& best = map.best->compute_seconds();
  const auto against = [&](const Measurement& other) { return compare(best, other.compute_seconds()); };
  const auto tell = [&](const char* code, const char* pattern, const Measurement& other) {
    return say(code, pattern,
               {{"best", map.name(*map.best)}, {"other", map.name(other)}, {"ratio", against(other).ratio}});
  };
  const auto timed = std::ranges::count_if(map.cells, [](auto* cell) { return cell && is_timed(*cell); });
  const auto level = std::ranges::count_if(map.cells, [&](auto* cell) {
    return cell && cell != map.best && is_timed(*cell) && against(*cell).verdict == Verdict::same;
  });
  const Measurement* current = map.current ? map.cells[*map.current] : nullptr;

  Headline story;
  const bool all_level = timed > 1 && level + 1 == timed;
  if (all_level) {
    story.title = say("map-level", "All {count} launches take about the same time", {{"count", timed}});
  } else if (!current || !is_timed(*current)) {
    story.title = tell("map-best", "The best launch is {best}", *map.best);
  } else if (current == map.best) {
    story.title = tell("map-current-best", "The current launch, {best}, is the best", *current);
  } else if (against(*current).verdict == Verdict::same) {
    story.title = tell("map-current-level",
                       "The current launch takes about the same time as the best, {best}", *current);
  } else {
    story.title = tell("map-best-ahead",
                       "The best launch, {best}, is {ratio:ratio} faster than the current one", *current);
  }

  story.details.push_back(
      findings::framed(say("map-time", "At best, “{name}” takes {time:seconds} and moves {rate:rate}",
                           {{"name", map.best->title(has_several_modes(results))},
                            {"time", best.median},
                            {"rate", map.best->bytes_per_second()}}),
                       findings::transfers(counts_transfers(*map.best, Measure::kernel))));
  if (is_mostly_arithmetic(*map.best))
    story.details.push_back(
        say("map-flop-rate", "At that launch it computes {rate}", {{"rate", flop_rate_text(*map.best)}}));
  if (against(*map.worst).verdict != Verdict::same) {
    const Message worst = tell("map-worst", "The worst launch, {other}, is {ratio:ratio} slower", *map.worst);
    story.details.push_back(
        map.worst->analysis
            ? worst.inside("{message}: {evidence}", {{"evidence", evidence_of(*map.worst->analysis)}})
            : worst);
  }
  if (level > 0 && !all_level) {
    story.details.push_back(
        level == 1
            ? say("map-one-level", "One other is about the same as the best")
            : say("map-some-level", "Another {count} are about the same as the best", {{"count", level}}));
  }
  return story;
}

}  // namespace warpglass
