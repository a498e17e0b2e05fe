#pragma once

#include "measure/array.hpp"
#include "measure/random.hpp"

namespace warpglass {

/// A random sparse matrix, of which any part can be had without making the rest. Nonzeros are numbered row
/// after row.
class SparseMatrix {
 public:
  enum class Pattern {
    banded,     ///< rows of equal length, around the diagonal
    uniform,    ///< rows of up to twice the mean length, in any columns
    power_law,  ///< row i has a length in proportion to 1 / sqrt(i), as the nodes of a growing network have
                ///< links
  };

  SparseMatrix(Pattern pattern, Count nonzeros, Count mean_length, Count seed);

  Count nonzeros() const { return nonzeros_; }
  Count rows() const { return rows_; }
  /// It is square, unless a row is too long for that.
  Count columns() const { return std::max(rows_, longest_); }
  /// No row is longer.
  Count longest() const { return longest_; }

  /// The number of a row's first nonzero; for the row after the last, the count of them all.
  Count start(Count row) const;
  Count row_of(Count nonzero) const;
  /// Of the row's nonzero at place `j`. They rise with j.
  Count column(Count row, Count j, Count length) const;
  float value(Count nonzero) const { return values_.real<float>(nonzero); }

  /// These two fill an array, from the nonzero `first` on.
  void write_rows(Count first, Count count, void* to) const;
  void write_columns(Count first, Count count, void* to) const;

 private:
  void write_each(Count first, Count count, void* to, auto of) const;

  Pattern pattern_;
  Count nonzeros_;
  Count rows_;
  Count longest_ = 0;
  Random values_;
  Random places_;
};

}  // namespace warpglass
