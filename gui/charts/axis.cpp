#include "gui/charts/axis.hpp"

#include <algorithm>
#include <cmath>

#include "model/units.hpp"

namespace warpglass::gui {
namespace {

/// So that an axis of no length, whose step is zero, still comes to an end.
constexpr int mostAxisTicks = 100;

/// `value` without trailing zeros, in the unit that suits `reference`.
QString tickLabel(double value, double reference, Quantity quantity) {
  const auto in = [&](double unit, const char* symbol) {
    const double number = value / unit;
    const QString digits = number >= 1000 && number < 1e15
                               ? QString::fromStdString(format_count(std::llround(number)))
                               : QString::number(number, 'g', 6);
    return digits + u' ' + QString::fromUtf8(symbol);
  };
  reference *= 1.001;  // so that a rounding error cannot make 1 ms into 1,000 µs
  if (quantity == Quantity::bytesPerSecond) return in(1e9, "GB/s");
  if (reference >= 1) return in(1, "s");
  if (reference >= 1e-3) return in(1e-3, "ms");
  return reference >= 1e-6 ? in(1e-6, "µs") : in(1e-9, "ns");
}

double roundStep(double least) {
  const double decade = std::pow(10, std::floor(std::log10(least)));
  for (const double factor : {1, 2, 5}) {
    if (factor * decade >= least) return factor * decade;
  }
  return 10 * decade;
}

}  // namespace

QString formatQuantity(double value, Quantity quantity) {
  return QString::fromStdString(quantity == Quantity::seconds ? format_seconds(value) : format_rate(value));
}

Axis Axis::logarithmic(double least, double most) {
  return {true, std::log10(least), std::log10(most)};
}

double Axis::position(double value) const {
  if (value <= 0) return 0;
  return std::max(0.0, ((logarithmic_ ? std::log10(value) : value) - start_) / (end_ - start_));
}

std::vector<Axis::Tick> Axis::ticks(double gap, Quantity quantity) const {
  const double span = end_ - start_;
  const double step = logarithmic_ ? std::ceil(span * gap) : roundStep(span * gap);
  std::vector<Tick> ticks;
  // Within a few powers of ten there is room for their doubles and halves.
  const bool dense = logarithmic_ && span * gap <= std::log10(2);
  const double first = dense ? std::floor(start_) : std::ceil(start_);
  for (int index = 0; index < mostAxisTicks && first + index * step <= end_; ++index) {
    const double place = first + index * step;
    for (const double factor : {1, 2, 5}) {
      const double value = logarithmic_ ? factor * std::pow(10, place) : place;
      const double at = logarithmic_ ? place + std::log10(factor) : place;
      if (at >= start_ && at <= end_)
        ticks.push_back({(at - start_) / span, tickLabel(value, logarithmic_ ? value : end_, quantity)});
      if (!dense) break;
    }
  }
  return ticks;
}

}  // namespace warpglass::gui
