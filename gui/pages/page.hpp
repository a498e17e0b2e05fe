#pragma once

#include <QWidget>
#include <optional>
#include <vector>

#include "gui/charts/figure.hpp"
#include "gui/run/runner.hpp"

namespace warpglass::gui {

/// All that a page may show.
struct Scene {
  Figure figure;
  const ExperimentSpec* spec = nullptr;  ///< null for results of an experiment that we lack
  std::optional<Machine> machine;        ///< where the next run would go; absent until that is known
  std::vector<Offer> offers;
};

/// One tab. It is told what to show whenever it is in front.
class Page : public QWidget {
 public:
  virtual void present(const Scene& scene) = 0;

  /// What stands beside the tabs while this page is in front. The tabs take it over.
  virtual QWidget* controls() { return nullptr; }
};

}  // namespace warpglass::gui
