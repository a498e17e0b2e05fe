#pragma once

#include <cmath>

#include "experiments/catalogue/common.hpp"
#include "experiments/programs/recipe.hpp"

namespace warpglass {

/// v = addend + v * scale, `work` times over: arithmetic of any length whose answer has a closed form.
class BusyWork {
 public:
  static constexpr float addend = 0.001F;  ///< as in the kernels

  /// The scale is so near 1 that the input still shows in the answer.
  explicit BusyWork(const Configuration& point)
      : work_(static_cast<int>(point.integer("work"))), scale_(1 - 0.25F / static_cast<float>(work_)) {}

  static ParameterSpec parameter(std::string initial) {
    auto spec =
        count_parameter("work", "Work", "Multiply-adds for each element", std::move(initial), 1, 20'000);
    spec.repeats_work = true;
    return spec;
  }

  int work() const { return work_; }
  float scale() const { return scale_; }

  /// Gives the function from an input to its right answer, for the scale times `sign`.
  auto answer(double sign) const {
    const double ratio = sign * scale_;
    const double power = std::pow(ratio, work_);
    const double added = addend * (1 - power) / (1 - ratio);
    // Each step rounds at most twice.
    const double tolerance = 0x1p-23 * work_ * (1 + std::abs(added));
    return [=](double v) { return Expected{v * power + added, tolerance}; };
  }

  /// For a kernel of (x, y, n, scale, work).
  std::vector<Argument> arguments(Count n) const {
    return {Argument::pointer(0), Argument::pointer(1), Argument::value(n), Argument::value(scale_),
            Argument::value(work_)};
  }

  /// `factor` is the text of what element i is multiplied by.
  Recipe recipe(Count n, const std::string& factor) const {
    return {
        .constants = {{"size_t", "n", n}, {"int", "work", work_}, {"float", "scale", 0, "1 - 0.25f / work"}},
        .check = filled(R"(// Only some elements, since the host would take long over them all.
              for (size_t i = 0; i < n; i += 997) {
                float v = x[i];
                for (int k = 0; k < work; ++k) v = std::fma(v, $factor, 0.001f);
                if (!(std::fabs(y[i] - v) < 0.01f)) ++wrong;
              })",
                        {{"factor", factor}})};
  }

 private:
  int work_;
  float scale_;
};

}  // namespace warpglass
