#include "report/flop_rate.hpp"

#include "model/units.hpp"
#include "report/comparison.hpp"

namespace warpglass {

bool is_mostly_arithmetic(const Measurement& measurement) {
  // About where the DRAM roof of a GPU meets its arithmetic one.
  constexpr Count flops_a_byte = 10;
  return is_timed(measurement) && measurement.flops / flops_a_byte > measurement.bytes;
}

double flop_rate(const Measurement& measurement) {
  return static_cast<double>(measurement.flops) / measurement.compute_seconds().median;
}

std::string flop_rate_text(const Measurement& measurement) {
  const double rate = flop_rate(measurement);
  return rate >= 999.5e9 ? format_number(rate / 1e12) + " TFLOP/s" : format_number(rate / 1e9) + " GFLOP/s";
}

}  // namespace warpglass
