#pragma once

#include <memory>
#include <mutex>

#include "measure/array.hpp"
#include "measure/random.hpp"

namespace warpglass {

/// The product of two random matrices of floats, in double. Each band of rows is worked out once, by the
/// first thread that asks for it.
class ProductReference {
 public:
  /// `size` is that of the product. Both matrices take their numbers row after row.
  ProductReference(Random a, Random b, Size size, Count depth) : a_(a), b_(b), size_(size), depth_(depth) {}

  /// The elements from `first` on, each with the same tolerance.
  void expect(double tolerance, Count first, std::span<Expected> to);

  /// The host memory that it takes.
  Count bytes() const { return 8 * ((size_.width + size_.height) * depth_ + size_.elements()); }

 private:
  void prepare();
  void work_out(Count band);

  Random a_;
  Random b_;
  Size size_;
  Count depth_;
  std::once_flag prepared_;
  std::vector<std::once_flag> bands_;
  std::unique_ptr<double[]> a_values_;
  std::unique_ptr<double[]> b_values_;
  std::unique_ptr<double[]> c_values_;
};

}  // namespace warpglass
