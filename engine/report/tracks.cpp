#include "report/tracks.hpp"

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
auto order_of_track(const Track& track) {
  const std::string number = track.name.substr(track.name.find_last_not_of("0123456789") + 1);
  return std::tuple(number.size(), number, track.is_stream());
}

}  // namespace

std::vector<Track> tracks_of(const Measurement& measurement) {
  std::map<std::string, std::vector<Span>> by_name;
  for (Span span : measurement.spans) {
    if (!makes_sense(span)) continue;
    span.start = std::max(span.start, 0.0);
    by_name[span.track].push_back(span);
  }
  std::vector<Track> tracks;
  for (auto& [name, spans] : by_name) {
    std::ranges::stable_sort(spans, {}, &Span::start);
    tracks.push_back({name, std::move(spans)});
  }
  std::ranges::stable_sort(tracks, {}, order_of_track);
  return tracks;
}

double end_of(const std::vector<Track>& tracks) {
  double end = 0;
  for (const Track& track : tracks) {
    for (const Span& span : track.spans) end = std::max(end, span.end);
  }
  return end;
}

double seconds_under_way(const std::vector<Track>& tracks, SpanKinds kinds, int at_once) {
  std::map<double, int> changes;
  for (const Track& track : tracks) {
    for (const Span& span : track.spans) {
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

Message span_words(const std::string& label) {
  // A results file holds these as text. Each is a name, or a word with its number.
  if (label.ends_with(" copies"))
    return clause("{count} copies", {{"count", label.substr(0, label.find(' '))}});
  const std::size_t space = label.find(' ');
  if (space == std::string::npos || std::isdigit(static_cast<unsigned char>(label[space + 1])) == 0)
    return term(label);
  return setting_words(label.substr(0, space), label.substr(space + 1));
}

std::string short_label(const std::string& label) {
  return label.substr(0, label.find_first_of(",<", 1));
}

}  // namespace warpglass
