#pragma once

#include <functional>
#include <string>
#include <vector>

#include "experiments/programs/host_code.hpp"
#include "model/spec.hpp"

namespace warpglass {

struct Configuration;
struct Workload;

struct Experiment {
  ExperimentSpec spec;

  /// Describes the work at one point, without doing or allocating any of it.
  std::function<Workload(const Configuration& point)> workload;

  /// What “Save as a program” writes around the kernel, for a point in one memory mode.
  std::function<HostCode(const Configuration& point, const Workload& workload)> host_code = {};
  /// Whether a recording has every preset and usual size in every memory mode, and not only the defaults.
  bool records_every_mode = false;
  /// A smaller size, at which a recording has all that it has at the default.
  std::string second_size = {};
};

struct Catalogue {
  std::vector<Experiment> experiments;

  /// Ignores case, `-` and `_`. Throws a Refusal that suggests a near miss.
  const Experiment& find(const std::string& id) const;
};

/// The experiments that we ship, in teaching order.
Catalogue standard_catalogue();

}  // namespace warpglass
