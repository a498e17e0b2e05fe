#pragma once

#include <QTextBrowser>

#include "gui/views/page.hpp"

namespace warpglass::gui {

/// The processors, and which memory modes they can use.
class DevicePage : public Page {
  Q_OBJECT

 public:
  DevicePage();

  void present(const Scene& scene) override;

 private:
  QTextBrowser* browser_;
  QString html_;
};

}  // namespace warpglass::gui
