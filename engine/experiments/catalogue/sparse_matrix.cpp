#include "experiments/catalogue/sparse_matrix.hpp"

#include <algorithm>
#include <cmath>

namespace warpglass {

SparseMatrix::SparseMatrix(Pattern pattern, Count nonzeros, Count mean_length, Count seed)
    : pattern_(pattern),
      nonzeros_(nonzeros),
      rows_(ceil_div(nonzeros, mean_length)),
      values_(seed, 0),
      places_(seed, 1) {
  longest_ = pattern == Pattern::power_law
                 ? start(1) + 1
                 : ceil_div((pattern == Pattern::uniform ? 2 : 1) * nonzeros, rows_);
}

Count SparseMatrix::start(Count row) const {
  if (row == 0 || row == rows_ || pattern_ == Pattern::banded) return row * nonzeros_ / rows_;
  const auto rows = static_cast<double>(rows_);
  const auto at = static_cast<double>(row);
  // Moving each row's start by up to half a row, either way, varies the lengths and keeps the order.
  const double share =
      pattern_ == Pattern::uniform ? (at + places_.real<double>(-row) / 2) / rows : std::sqrt(at / rows);
  return static_cast<Count>(share * static_cast<double>(nonzeros_));
}

Count SparseMatrix::row_of(Count nonzero) const {
  Count low = 0;
  for (Count high = rows_; high - low > 1;) {
    const Count middle = (low + high) / 2;
    (start(middle) <= nonzero ? low : high) = middle;
  }
  return low;
}

Count SparseMatrix::column(Count row, Count j, Count length) const {
  if (pattern_ == Pattern::banded) return std::clamp<Count>(row - length / 2, 0, columns() - length) + j;
  // The columns are cut into as many equal parts as the row has nonzeros, and each nonzero lies anywhere in
  // its own.
  const Count part = columns() / length;
  const Count spare = columns() - part * length;
  const auto below = [](std::uint64_t bits, Count limit) {
    return static_cast<Count>((bits >> 32) * limit >> 32);
  };
  return below(places_.bits(row), spare + 1) + j * part + below(places_.bits(((row + 1) << 31) + j), part);
}

void SparseMatrix::write_each(Count first, Count count, void* to, auto of) const {
  for (Count row = row_of(first), at = first; at < first + count; ++row) {
    const Count begin = start(row);
    const Count end = start(row + 1);
    for (; at < std::min(end, first + count); ++at)
      static_cast<int*>(to)[at - first] = static_cast<int>(of(row, at - begin, end - begin));
  }
}

void SparseMatrix::write_rows(Count first, Count count, void* to) const {
  write_each(first, count, to, [](Count row, Count, Count) { return row; });
}

void SparseMatrix::write_columns(Count first, Count count, void* to) const {
  write_each(first, count, to, [this](Count row, Count j, Count length) { return column(row, j, length); });
}

}  // namespace warpglass
