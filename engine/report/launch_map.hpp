#pragma once

#include <optional>
#include <vector>

#include "report/headline.hpp"

namespace warpglass {

/// The GPU measurement with the shortest kernel time, or null if none has a time. It points into the results.
const Measurement* best_launch(const Results& results);

/// Results of the kind RunKind::launch_map, as rows and columns. It points into the results.
struct LaunchMap {
  explicit LaunchMap(const Results& results);

  /// `block 256, grid auto`, `block 32x8`
  Message name(const Measurement& cell) const;
  /// Returns the unit that makes this launch clearly worse than the best, if one does.
  std::optional<Unit> fault_of(const Measurement& cell) const;

  bool by_grid = false;  ///< rows are blocks and columns grids; otherwise they are a block's y and x
  std::vector<Value> rows;
  std::vector<Value> columns;
  std::vector<const Measurement*> cells;  ///< row by row; null where none has come
  std::optional<std::size_t> current;     ///< the cell of the request's own block and grid
  const Measurement* best = nullptr;
  const Measurement* worst = nullptr;
};

/// The best launch, against the current one and the worst.
Headline launch_map_headline(const Results& results);

}  // namespace warpglass
