#include "report/lanes.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace warpglass {
namespace {

/// No sample takes a day, and no clock of ours resolves less than a nanosecond.
bool makes_sense(const Span& span) {
  return std::isfinite(span.start) && span.end >= span.start && span.end >= 1e-9 && span.end < 86400;
}

/// By number, where a longer one is a larger one, and the thread before the stream.
auto order_of_lane(const Lane& lane) {
  const std::string number = lane.name.substr(lane.name.find_last_not_of("0123456789") + 1);
  return std::tuple(number.size(), number, lane.is_stream());
}

}  // namespace

std::vector<Lane> lanes_of(const Measurement& measurement) {
  std::map<std::string, std::vector<Span>> by_name;
  for (Span span : measurement.spans) {
    if (!makes_sense(span)) continue;
    span.start = std::max(span.start, 0.0);
    by_name[span.lane].push_back(span);
  }
  std::vector<Lane> lanes;
  for (auto& [name, spans] : by_name) {
    std::ranges::stable_sort(spans, {}, &Span::start);
    lanes.push_back({name, std::move(spans)});
  }
  std::ranges::stable_sort(lanes, {}, order_of_lane);
  return lanes;
}

double end_of(const std::vector<Lane>& lanes) {
  double end = 0;
  for (const Lane& lane : lanes) {
    for (const Span& span : lane.spans) end = std::max(end, span.end);
  }
  return end;
}

double seconds_under_way(const std::vector<Lane>& lanes, SpanKinds kinds, int at_once) {
  std::map<double, int> changes;
  for (const Lane& lane : lanes) {
    for (const Span& span : lane.spans) {
      if (std::ranges::find(kinds, span.kind) == kinds.end()) continue;
      ++changes[span.start];
      --changes[span.end];
    }
  }
  double seconds = 0;
  double since = 0;
  int under_way = 0;
  for (const auto& [time, change] : changes) {
    if (under_way >= at_once) seconds += time - since;
    under_way += change;
    since = time;
  }
  return seconds;
}

bool kernel_spans_include_transfer(const Measurement& measurement) {
  const auto mode = measurement.memory();
  // Staged chunks stay in pinned host memory, where the kernel works on them.
  const auto stages = [](const Span& span) { return span.kind == "copy"; };
  return (mode && kernel_includes_transfer(*mode)) || std::ranges::any_of(measurement.spans, stages);
}

std::string short_label(const std::string& label) {
  return label.substr(0, label.find_first_of(",<", 1));
}

}  // namespace warpglass
