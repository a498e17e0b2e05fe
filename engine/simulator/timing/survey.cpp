#include "simulator/timing/survey.hpp"

#include <algorithm>
#include <cmath>

namespace warpglass::timing {
namespace {

constexpr std::array<Count Dim3::*, 3> grid_axes{&Dim3::x, &Dim3::y, &Dim3::z};

/// Where all the blocks so far are alike, a few more are enough to see whether they all are.
constexpr Count enough_alike = 24;
constexpr Count most_blocks = 400;

/// A box, known by the blocks at two opposite corners.
struct Cell {
  Dim3 first;
  Dim3 extent;
  double first_work = 0;
  double last_work = 0;

  Dim3 last() const { return {first.x + extent.x - 1, first.y + extent.y - 1, first.z + extent.z - 1}; }
  Count Dim3::*longest_axis() const {
    return std::ranges::max(grid_axes, {}, [&](Count Dim3::*axis) { return extent.*axis; });
  }
  /// Cuts it after `count` blocks along an axis, and returns the rest.
  Cell cut(Count Dim3::*axis, Count count) {
    Cell rest = *this;
    rest.first.*axis += count;
    rest.extent.*axis -= count;
    extent.*axis = count;
    return rest;
  }
};

class Survey {
 public:
  Survey(Sampler& sampler, Count budget)
      : sampler_(sampler), budget_(budget), cells_{{{0, 0, 0}, sampler.launch().grid}} {
    look_at(cells_.front());
  }

  std::vector<Region> run() {
    // The last slice along each axis is often ragged.
    for (const auto axis : grid_axes) {
      if (cells_.front().extent.*axis > 2 && sampler_.work() < 8 * budget_)
        split(0, axis, cells_.front().extent.*axis - 1);
    }
    while (sampler_.blocks() < most_blocks && refine()) {
    }
    std::vector<Region> regions;
    for (Cell cell : cells_) {
      const auto axis = cell.longest_axis();
      if (cell.extent.*axis > 1) {
        const Cell rest = cell.cut(axis, cell.extent.*axis / 2);
        regions.push_back({rest.first, rest.extent, &sampler_.block(rest.last())});
      }
      regions.push_back({cell.first, cell.extent, &sampler_.block(cell.first)});
    }
    return regions;
  }

 private:
  double work_at(Dim3 at) {
    const BlockTrace& trace = sampler_.block(at);
    const auto [known, is_new] = works_.try_emplace(trace.block);
    if (is_new) known->second = work_of(trace);
    return known->second;
  }

  void look_at(Cell& cell) {
    cell.first_work = work_at(cell.first);
    cell.last_work = work_at(cell.last());
  }

  void split(std::size_t number, Count Dim3::*axis, Count count) {
    cells_.push_back(cells_[number].cut(axis, count));
    look_at(cells_[number]);
    look_at(cells_.back());
  }

  /// Halves the cell whose work is most in doubt. Returns false if none is worth halving.
  bool refine() {
    const auto blocks = static_cast<double>(sampler_.launch().grid.product());
    double mean = 0;
    for (const Cell& cell : cells_)
      mean += (cell.first_work + cell.last_work) / 2 * cell.extent.product() / blocks;
    // Corners that agree may still hide something between them, the more so where others disagree.
    double spread = 0;
    for (const Cell& cell : cells_)
      spread += std::abs(cell.first_work - cell.last_work) * cell.extent.product() / blocks;
    const double hidden =
        (spread + (spread > 0.1 * mean ? mean : 0)) / 2 + (sampler_.blocks() < enough_alike ? 0.1 * mean : 0);
    const auto doubt = [&](const Cell& cell) {
      return (std::abs(cell.first_work - cell.last_work) + hidden) *
             static_cast<double>(std::max<Count>(cell.extent.product() - 2, 0));
    };
    // The budget is for blocks that are much alike. Where they are not, the estimate needs more of them.
    if (sampler_.work() >= budget_ * (spread > 0.1 * mean ? 8 : 1)) return false;
    const auto worst = std::ranges::max_element(cells_, {}, doubt);
    if (doubt(*worst) <= 0.001 * mean * blocks) return false;
    split(worst - cells_.begin(), worst->longest_axis(), worst->extent.*worst->longest_axis() / 2);
    return true;
  }

  Sampler& sampler_;
  Count budget_;
  std::vector<Cell> cells_;
  std::map<Count, double> works_;
};

}  // namespace

double work_of(const BlockTrace& trace) {
  double work = 0;
  for (const std::vector<Step>& warp : trace.warps) {
    for (const Step& step : warp)
      work += step.weight * (step.request == Step::none ? 1.0 : 1.0 + trace.requests[step.request].lines);
  }
  return work;
}

std::vector<const BlockTrace*> blocks_of_one_sm(Sampler& sampler, const std::vector<Region>& regions,
                                                int multiprocessors, Count count) {
  const Dim3 grid = sampler.launch().grid;
  double mean = 0;
  for (const Region& region : regions)
    mean += work_of(*region.trace) * static_cast<double>(region.extent.product()) /
            static_cast<double>(grid.product());
  const auto is_usual = [&](const BlockTrace& trace) {
    return std::abs(work_of(trace) - mean) <= 0.15 * mean;
  };
  Count usual = 0;
  for (const Region& region : regions) usual += is_usual(*region.trace) ? region.extent.product() : 0;
  if (usual < grid.product() - grid.product() / 8) return {};
  std::vector<const BlockTrace*> blocks;
  const Count first = (grid.product() - 1 - (count - 1) * multiprocessors) / 3;
  for (Count i = 0; i < count; ++i) {
    const BlockTrace& trace = sampler.block(simulator::coordinates(first + i * multiprocessors, grid));
    if (is_usual(trace)) blocks.push_back(&trace);
  }
  return blocks;
}

std::vector<Region> survey(Sampler& sampler, Count budget) {
  return Survey(sampler, budget).run();
}

}  // namespace warpglass::timing
