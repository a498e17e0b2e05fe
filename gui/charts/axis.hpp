#pragma once

#include <QString>
#include <vector>

namespace warpglass::gui {

enum class Quantity { seconds, bytesPerSecond };

/// Three digits, in a natural unit.
QString formatQuantity(double value, Quantity quantity);

/// Maps values to fractions of a plot's side. Qt's own log axis fails on too many ranges to be used.
class Axis {
 public:
  struct Tick {
    double position;
    QString label;
  };

  /// From zero to `most`.
  static Axis linear(double most) { return {false, 0, most}; }

  /// For lines and dots, since a bar on it would not be in proportion. Both ends are positive.
  static Axis logarithmic(double least, double most);

  bool isLogarithmic() const { return logarithmic_; }

  /// From 0 at the axis's start to 1 at its end.
  double position(double value) const;

  /// Round values that are at least `gap` apart, as a fraction of the axis.
  std::vector<Tick> ticks(double gap, Quantity quantity) const;

 private:
  Axis(bool isLog, double start, double end) : logarithmic_(isLog), start_(start), end_(end) {}

  bool logarithmic_;
  double start_;  // on a logarithmic axis, these two are exponents
  double end_;
};

}  // namespace warpglass::gui
