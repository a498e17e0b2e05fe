#include "model/analysis.hpp"

#include <algorithm>

namespace warpglass {

std::optional<Unit> find_unit(std::string_view id) {
  for (const UnitInfo& each : all_units) {
    if (each.id == id) return each.unit;
  }
  return std::nullopt;
}

void WorkCounts::add(const WorkCounts& more, double times) {
  for (const auto& [key, member] : work_count_keys) this->*member += times * more.*member;
}

Unit Analysis::unit() const {
  const auto longest = std::ranges::max_element(units, {}, [](const auto& each) { return each.second; });
  return longest == units.end() ? Unit::launch : longest->first;
}

int Analysis::costliest_line(Unit unit) const {
  const auto found = std::ranges::find(lines, unit, &LineTime::unit);
  return found == lines.end() ? 0 : found->line;
}

void Analysis::add(const Analysis& later, double times) {
  seconds += times * later.seconds;
  low += times * later.low;
  high += times * later.high;
  for (const auto& [unit, needed] : later.units) units[unit] += times * needed;
  for (LineTime& own : lines) {
    for (const LineTime& other : later.lines) {
      if (other.unit == own.unit && other.line == own.line) own.seconds += times * other.seconds;
    }
  }
  counts.add(later.counts, times);
  blocks += static_cast<Count>(times) * later.blocks;
  traced_blocks += later.traced_blocks;
}

}  // namespace warpglass
