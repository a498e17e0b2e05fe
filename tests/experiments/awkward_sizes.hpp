#pragma once

#include <QTest>

#include "experiments/catalogue.hpp"

namespace warpglass::test {

/// A row of (experiment, size) for each experiment in the catalogue, around the sizes of a warp and a block.
inline void add_awkward_sizes() {
  QTest::addColumn<QString>("experiment");
  QTest::addColumn<QString>("size");
  for (const auto& experiment : standard_catalogue().experiments) {
    const bool area = experiment.spec.parameter("size").kind == ParameterKind::area;
    for (const char* size : {"1", "31", "33", area ? "67x257" : "257", area ? "131x67" : "403"}) {
      QTest::addRow("%s %s", experiment.spec.id.c_str(), size)
          << QString::fromStdString(experiment.spec.id) << size;
    }
  }
}

}  // namespace warpglass::test
