#pragma once

#include <string>

#include "model/measurement.hpp"

namespace warpglass {

/// Whether it was timed, and does so much arithmetic for each byte that FLOP/s say more of it than GB/s.
bool is_mostly_arithmetic(const Measurement& measurement);

/// Its flops over the time of the work itself. Needs is_timed().
double flop_rate(const Measurement& measurement);

/// `954 GFLOP/s`, `47.7 TFLOP/s`. Needs is_timed().
std::string flop_rate_text(const Measurement& measurement);

/// `61.9 TFLOP/s`
std::string format_flops(double per_second);

}  // namespace warpglass
