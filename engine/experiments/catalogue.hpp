#pragma once

#include <string>
#include <vector>

#include "model/spec.hpp"

namespace warpglass {

struct Point;
struct Workload;

struct Experiment {
  ExperimentSpec spec;

  /// Describes the work at one point, without doing or allocating any of it.
  Workload (*workload)(const Point& point) = nullptr;
};

struct Catalogue {
  std::vector<Experiment> experiments;

  /// Ignores case, `-` and `_`. Throws a Refusal that suggests a near miss.
  const Experiment& find(const std::string& id) const;
};

/// The experiments that we ship, in teaching order.
Catalogue standard_catalogue();

}  // namespace warpglass
