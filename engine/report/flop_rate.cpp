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

std::string format_flops(double per_second) {
  for (const auto& [unit, prefix] : {std::pair{1e12, "T"}, {1e9, "G"}, {1e6, "M"}, {1e3, "k"}}) {
    if (per_second >= 0.9995 * unit) return format_number(per_second / unit) + ' ' + prefix + "FLOP/s";
  }
  return format_number(per_second) + " FLOP/s";
}

std::string flop_rate_text(const Measurement& measurement) {
  return format_flops(flop_rate(measurement));
}

}  // namespace warpglass
