#pragma once

#include <QLabel>
#include <QPushButton>
#include <QWidget>
#include <optional>

#include "experiments/programs/program.hpp"
#include "gui/charts/theme.hpp"

namespace warpglass::gui {

class CodeView;

/// The host's part of a variant's program, which the user can save whole.
class HostCodePane : public QWidget {
  Q_OBJECT

 public:
  HostCodePane();

  /// Under “compare all”, it shows the first memory mode.
  void present(const Experiment& experiment, Request request, const std::string& variant, TargetGpu gpu);
  void setTheme(const Theme& theme);

 signals:
  void saveChosen(const warpglass::SavedProgram& program);

 private:
  QLabel* caption_;
  QPushButton* save_;
  CodeView* code_;
  std::optional<SavedProgram> program_;
};

}  // namespace warpglass::gui
