#include "experiments/catalogue/product_reference.hpp"

#include "measure/openblas.hpp"

namespace warpglass {
namespace {

constexpr Count band_rows = 128;

void fill(double* values, Random random, Count first, Count count) {
  vectorized([=] {
    for (Count i = first; i < first + count; ++i) values[i] = random.real<float>(i);
  });
}

}  // namespace

void ProductReference::expect(double tolerance, Count first, std::span<Expected> to) {
  std::call_once(prepared_, [&] { prepare(); });
  const Count band_size = band_rows * size_.width;
  for (Count band = first / band_size; band * band_size < first + std::ssize(to); ++band)
    std::call_once(bands_[band], [&] { work_out(band); });
  for (Expected& one : to) one = {c_values_[first++], tolerance};
}

/// Whole matrices, since the C library would keep what each thread had allocated for its bands.
void ProductReference::prepare() {
  a_values_ = std::make_unique_for_overwrite<double[]>(size_.height * depth_);
  b_values_ = std::make_unique_for_overwrite<double[]>(depth_ * size_.width);
  c_values_ = std::make_unique_for_overwrite<double[]>(size_.elements());
  fill(b_values_.get(), b_, 0, depth_ * size_.width);
  bands_ = std::vector<std::once_flag>(ceil_div(size_.height, band_rows));
}

void ProductReference::work_out(Count band) {
  const Count top = band * band_rows;
  const Count rows = std::min(band_rows, size_.height - top);
  fill(a_values_.get(), a_, top * depth_, rows * depth_);
  cpu_multiply(&a_values_[top * depth_], b_values_.get(), &c_values_[top * size_.width], {size_.width, rows},
               depth_);
}

}  // namespace warpglass
