#pragma once

#include <QWidget>

#include "gui/state/scene.hpp"

namespace warpglass::gui {

/// One tab, or a part of one. It is told what to show whenever it is in front.
class Page : public QWidget {
 public:
  virtual void present(const Scene& scene) = 0;

  /// What stands beside the tabs while this page is in front. The tabs take it over; pages may share it.
  virtual QWidget* controls() { return nullptr; }
};

}  // namespace warpglass::gui
