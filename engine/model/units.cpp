#include "model/units.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include <fmt/core.h>

namespace warpglass {
namespace {

struct Prefix {
  double size;
  const char* name;
};

/// In the largest unit that leaves at least 1 after rounding. The units run from large to small.
std::string with_unit(double value, std::span<const Prefix> units) {
  const auto fits = [&](const Prefix& unit) { return std::abs(value) >= 0.9995 * unit.size; };
  const auto& unit = *std::find_if(units.begin(), units.end() - 1, fits);
  return format_number(value / unit.size) + " " + unit.name;
}

}  // namespace

std::string format_count(Count count) {
  std::string digits = std::to_string(count);
  const int first_digit = count < 0 ? 1 : 0;
  for (int at = static_cast<int>(digits.size()) - 3; at > first_digit; at -= 3)
    digits.insert(digits.begin() + at, ',');
  return digits;
}

std::string format_number(double number) {
  const double size = std::abs(number);
  if (size == 0) return "0";
  if (!std::isfinite(size) || size < 1e-4 || size >= 1e15) return fmt::format("{:.3g}", number);
  const int exponent = static_cast<int>(std::floor(std::log10(size / 0.9995)));
  if (exponent < 3) return fmt::format("{:.{}f}", number, 2 - exponent);
  const double step = std::pow(10.0, exponent - 2);
  return format_count(std::llround(std::round(number / step) * step));
}

std::string format_amount(double count) {
  if (count < 99'950) return format_count(std::llround(count));
  if (count < 999'500) return format_number(count);
  if (count < 999.5e6) return format_number(count / 1e6) + " M";
  return count < 999.5e9 ? format_number(count / 1e9) + " G" : format_number(count / 1e12) + " T";
}

std::string format_seconds(double seconds) {
  constexpr Prefix units[] = {{1, "s"}, {1e-3, "ms"}, {1e-6, "µs"}, {1e-9, "ns"}};
  return seconds == 0 ? "0 s" : with_unit(seconds, units);
}

std::string format_bytes(double bytes) {
  constexpr Prefix units[] = {{1e12, "TB"}, {1e9, "GB"}, {1e6, "MB"}, {1e3, "kB"}};
  return bytes < 999.5 ? fmt::format("{:.0f} B", bytes) : with_unit(bytes, units);
}

std::string format_rate(double bytes_per_second) {
  return format_number(bytes_per_second / 1e9) + " GB/s";
}

std::string format_ratio(double ratio) {
  if (ratio >= 999.5) return format_number(ratio) + "×";
  return fmt::format("{:.{}f}×", ratio, ratio < 1.995 ? 2 : (ratio < 9.95 ? 1 : 0));
}

std::string format_percent(double fraction) {
  std::string digits = fmt::format("{:.1f}", 100 * fraction);
  if (digits.ends_with(".0")) digits.resize(digits.size() - 2);
  return digits + "%";
}

}  // namespace warpglass
