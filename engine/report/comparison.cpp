#include "report/comparison.hpp"

#include <algorithm>

#include "model/names.hpp"

namespace warpglass {
namespace {

constexpr const char* measure_names[] = {"end-to-end", "kernel", "bandwidth"};

// Medians move by up to 3% between runs, however tight the samples of each run are.
constexpr double least_real_ratio = 1.03;
constexpr double least_predicted_ratio = 1.1;

// The bounds shut out what only a damaged file holds, NaN included.
bool is_usable(const Stats& stats) {
  const auto plausible = [](double seconds) { return seconds >= 1e-12 && seconds <= 1e9; };
  return plausible(stats.median) && plausible(stats.q1) && plausible(stats.q3);
}

}  // namespace

const char* to_string(Measure measure) {
  return measure_names[static_cast<int>(measure)];
}

Measure parse_measure(const std::string& name) {
  return static_cast<Measure>(
      match_name(name, {std::begin(measure_names), std::end(measure_names)}, "metric"));
}

Comparison compare(const Stats& subject, const Stats& baseline) {
  const double ratio = std::max(subject.median, baseline.median) / std::min(subject.median, baseline.median);
  // Two predictions tend to err the same way, so their ratio is surer than either.
  const bool overlap = subject.is_predicted && baseline.is_predicted
                           ? ratio < least_predicted_ratio
                           : subject.q1 <= baseline.q3 && baseline.q1 <= subject.q3;
  if (overlap || ratio < least_real_ratio) return {Verdict::same, ratio};
  return {subject.median < baseline.median ? Verdict::faster : Verdict::slower, ratio};
}

Stats per_byte(const Stats& seconds, Count bytes) {
  const auto amount = static_cast<double>(bytes);
  return {seconds.median / amount, seconds.q1 / amount, seconds.q3 / amount, seconds.samples,
          seconds.is_predicted};
}

bool is_timed(const Measurement& measurement) {
  if ((measurement.status != Status::verified && !measurement.is_predicted()) || !measurement.seconds)
    return false;
  const Seconds& seconds = *measurement.seconds;
  const bool has_kernel = seconds.kernel && is_usable(*seconds.kernel);
  if (measurement.processor == Processor::gpu && !has_kernel && !measurement.only_copies()) return false;
  return is_usable(seconds.total);
}

const Stats& seconds_of(const Measurement& measurement, Measure measure) {
  return measure == Measure::end_to_end ? measurement.seconds->total : measurement.compute_seconds();
}

bool has_kernel_time(const Measurement& measurement) {
  return measurement.processor == Processor::gpu && !measurement.only_copies();
}

bool counts_transfers(const Measurement& measurement, Measure measure) {
  if (measurement.processor == Processor::cpu) return false;
  if (measurement.only_copies()) return true;
  const auto mode = measurement.memory();
  if (measure == Measure::end_to_end) return mode != MemoryMode::resident;
  return mode && kernel_includes_transfer(*mode);
}

}  // namespace warpglass
