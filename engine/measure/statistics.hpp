#pragma once

#include <vector>

#include "model/measurement.hpp"

namespace warpglass {

/// The median and quartiles, interpolated between ranks as spreadsheets and NumPy do. Needs a sample.
Stats summarize(std::vector<double> samples);

/// The standard error of the median, as a share of it, estimated from the quartiles.
double relative_error(const Stats& stats);

}  // namespace warpglass
