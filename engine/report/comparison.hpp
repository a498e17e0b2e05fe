#pragma once

#include "model/measurement.hpp"

namespace warpglass {

enum class Verdict { faster, same, slower };

struct Comparison {
  Verdict verdict = Verdict::same;
  double ratio = 1;  ///< the longer median over the shorter
};

/// How `subject` stands against `baseline`. They are the same if the middle halves of their samples
/// overlap, or if their medians are closer than a repeated run would reproduce.
Comparison compare(const Stats& subject, const Stats& baseline);

/// The time that a byte takes, by which work of different sizes is compared.
Stats per_byte(const Stats& seconds, Count bytes);

/// What a ranking goes by.
enum class Measure { end_to_end, kernel, bandwidth };

/// As --metric takes it.
const char* to_string(Measure measure);
/// Throws a Refusal about `metric`.
Measure parse_measure(const std::string& name);

/// It was verified or predicted, and has times that can be divided and drawn.
bool is_timed(const Measurement& measurement);

/// The time behind that measure. Needs is_timed().
const Stats& seconds_of(const Measurement& measurement, Measure measure);

/// Whether it ran a kernel, as the CPU and a bare copy do not. Needs is_timed().
bool has_kernel_time(const Measurement& measurement);

/// Whether that time includes moving data between host and device.
bool counts_transfers(const Measurement& measurement, Measure measure);

}  // namespace warpglass
