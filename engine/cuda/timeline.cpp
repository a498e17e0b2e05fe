#include "cuda/timeline.hpp"

#include <algorithm>

namespace warpglass::cuda {

Timeline::Timeline(Gpu* gpu, std::size_t threads, std::size_t streams)
    : gpu_(gpu), threads_(threads), streams_(streams) {
  if (streams > 0) origin_.emplace(gpu->api());
  for (std::size_t i = 0; i < streams; ++i) streams_[i].id = gpu->stream(i);
}

void Timeline::begin(bool noting) {
  noting_ = noting;
  if (!noting) return;
  for (auto& spans : threads_) spans.clear();
  for (auto& lane : streams_) lane.spans.clear();
  if (origin_) {
    // The host sees the event a few microseconds late, which is how far the two clocks may disagree.
    gpu_->api().record(*origin_, gpu_->stream());
    gpu_->api().synchronize(gpu_->stream());
  }
  clock_ = {};
}

void Timeline::mark(std::size_t stream, std::size_t end) {
  StreamLane& lane = streams_[stream];
  const std::size_t number = 2 * (lane.spans.size() - 1) + end;
  while (lane.events.size() <= number) lane.events.emplace_back(gpu_->api());
  gpu_->api().record(lane.events[number], lane.id);
}

std::vector<Span> Timeline::spans() const {
  std::vector<Span> all;
  for (const auto& spans : threads_) all.insert(all.end(), spans.begin(), spans.end());
  for (const auto& lane : streams_) {
    for (std::size_t i = 0; i < lane.spans.size(); ++i) {
      Span& span = all.emplace_back(lane.spans[i]);
      span.start = gpu_->api().seconds_between(*origin_, lane.events[2 * i]);
      span.end = gpu_->api().seconds_between(*origin_, lane.events[2 * i + 1]);
    }
  }
  return all;
}

double busy_seconds(std::vector<Span> spans, const std::string& kind) {
  std::ranges::sort(spans, {}, &Span::start);
  double busy = 0;
  double reached = 0;
  for (const auto& span : spans) {
    if (span.kind != kind || span.end <= reached) continue;
    busy += span.end - std::max(span.start, reached);
    reached = span.end;
  }
  return busy;
}

}  // namespace warpglass::cuda
