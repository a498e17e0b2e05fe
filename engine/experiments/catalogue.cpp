#include "experiments/catalogue.hpp"

#include "model/names.hpp"

namespace warpglass {

const Experiment& Catalogue::find(const std::string& id) const {
  std::vector<std::string> ids;
  for (const auto& experiment : experiments) ids.push_back(experiment.spec.id);
  return experiments[match_name(id, ids, "experiment")];
}

// Each is defined by its file in catalogue/.
Experiment vector_add();
Experiment matrix_add();
Experiment aos_vs_soa();
Experiment zero_copy();
Experiment gemv_streams();

Catalogue standard_catalogue() {
  return {{vector_add(), matrix_add(), aos_vs_soa(), zero_copy(), gemv_streams()}};
}

}  // namespace warpglass
