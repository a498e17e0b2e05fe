#pragma once

#include "tests/report/constructed.hpp"

// Made-up sweeps and launch maps. Times are in milliseconds.
namespace warpglass::constructed {

/// One variant's times, point by point. Zero is a skipped point.
struct Series {
  Measurement like;
  std::vector<double> totals;
  std::vector<double> kernels;  ///< for the GPU; by default a hundredth of the totals
};

inline Series on_cpu(int threads, std::vector<double> totals) {
  return {cpu(threads, 1), std::move(totals)};
}

inline Series on_gpu(const std::string& label, const std::string& memory, std::vector<double> totals,
                     std::vector<double> kernels = {}) {
  return {gpu(label, memory, 1, 1), std::move(totals), std::move(kernels)};
}

inline Results sweep_of(const Sweep& sweep, const std::vector<Series>& all) {
  Results results = results_of({});
  results.start.machine.gpu->l2_bytes = 52'428'800;
  results.start.request.sweeps = {sweep};
  for (std::size_t index = 0; index < sweep.values.size(); ++index) {
    for (const Series& series : all) {
      if (index >= series.totals.size()) continue;
      Measurement point = series.like;
      const double total = series.totals[index];
      point.params[sweep.parameter] = sweep.values[index];
      point.seconds->total = around(total, 0.04);
      if (point.seconds->kernel)
        point.seconds->kernel = around(series.kernels.empty() ? total / 100 : series.kernels[index]);
      if (const auto* size = std::get_if<Size>(&sweep.values[index]))
        point.bytes = point.array_bytes = 12 * size->elements();
      if (const auto* count = std::get_if<Count>(&sweep.values[index])) point.flops = *count;
      results.measurements.push_back(total > 0 ? point : without_time(point, Status::skipped, "Too slow."));
    }
  }
  return results;
}

/// Over the sizes 1M, 2M, 4M and so on.
inline Results by_size(const std::vector<Series>& all, int points = 4) {
  Sweep sweep{"size"};
  for (int index = 0; index < points; ++index) sweep.values.emplace_back(Size{Count{1} << (20 + index)});
  return sweep_of(sweep, all);
}

/// Blocks of 32, 256 and 2,048, which cannot run, by grids of 16 and `auto`. The current launch is the first.
inline Results map_of(const std::vector<double>& kernels) {
  Results results = results_of({});
  Request& request = results.start.request;
  request.variants = {"Plain"};
  request.params["block"] = Dim3{32};
  request.params["grid"] = Dim3{16};
  request.sweeps = {{"block", {Dim3{32}, Dim3{256}, Dim3{2048}}}, {"grid", {Dim3{16}, std::string("auto")}}};
  for (std::size_t index = 0; index < kernels.size(); ++index) {
    Measurement cell = gpu("Plain", "resident", kernels[index] + 0.01, kernels[index]);
    cell.params["block"] = request.sweeps[0].values[index / 2];
    cell.params["grid"] = request.sweeps[1].values[index % 2];
    results.measurements.push_back(
        kernels[index] > 0 ? cell
                           : without_time(cell, Status::skipped, "A block has at most 1,024 threads."));
  }
  return results;
}

}  // namespace warpglass::constructed
