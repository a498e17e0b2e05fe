#pragma once

#include <QCoreApplication>
#include <QFrame>
#include <functional>

#include "gui/charts/traced.hpp"

class QPushButton;
class QSpinBox;

namespace warpglass::gui {

class Banner;
class ChartView;

/// The picture of one warp of a user's kernel, with stepping and export.
class OwnWarp : public QFrame {
  Q_DECLARE_TR_FUNCTIONS(OwnWarp)

 public:
  struct Choice {
    Count block = 0;
    int warp = 0;
    std::size_t steps = 0;
  };

  /// `wanted` is called when choice() asks for another trace.
  OwnWarp(Banner* banner, std::function<void()> wanted);

  Choice choice() const;

  /// With `anew` it turns to the step that tells most, and otherwise keeps its place.
  void present(std::shared_ptr<const Traced> traced, bool anew);
  void setTheme(const Theme& theme);

 private:
  void stepTo(std::size_t step);
  void askToExport();

  Banner* banner_;
  std::function<void()> wanted_;
  Figure figure_;
  std::size_t steps_ = 256;
  ChartView* chart_;
  QWidget* controls_;
  QPushButton* back_ = nullptr;
  QPushButton* forward_ = nullptr;
  QSpinBox* block_ = nullptr;
  QSpinBox* warp_ = nullptr;
};

}  // namespace warpglass::gui
