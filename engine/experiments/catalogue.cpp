#include "experiments/catalogue.hpp"

#include "model/names.hpp"

namespace warpglass {

const Experiment& Catalogue::find(const std::string& id) const {
  std::vector<std::string> ids;
  for (const auto& experiment : experiments) ids.push_back(experiment.spec.id);
  return experiments[match_name(id, ids, "experiment")];
}

/// Declares the function that the experiment's file in catalogue/ defines, and calls it.
#define EXPERIMENT(name)    \
  extern Experiment name(); \
  catalogue.experiments.push_back(name())

Catalogue standard_catalogue() {
  Catalogue catalogue;
  EXPERIMENT(vector_add);
  EXPERIMENT(matrix_add);
  EXPERIMENT(aos_vs_soa);
  EXPERIMENT(stride);
  EXPERIMENT(zero_copy);
  EXPERIMENT(gemv_streams);
  EXPERIMENT(transfer);
  EXPERIMENT(overlap);
  EXPERIMENT(divergence);
  EXPERIMENT(transpose);
  EXPERIMENT(reduction);
  EXPERIMENT(matmul);
  return catalogue;
}

}  // namespace warpglass
