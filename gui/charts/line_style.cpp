#include "gui/charts/line_style.hpp"

#include <array>

namespace warpglass::gui {
namespace {

// With six colours, five markers give thirty pairs before one repeats.
constexpr std::size_t markerCount = 5;

}  // namespace

LineStyle LineStyle::ofCpu(std::size_t index, const Theme& theme) {
  const QColor other = theme.isDark ? theme.cpu.lighter(130) : theme.muted;
  return {index % 2 == 0 ? theme.cpu : other, theme.surface, index % 2 == 0 ? Qt::DotLine : Qt::DashLine,
          markerCount - 1 - index % markerCount};
}

LineStyle LineStyle::ofGpu(std::size_t index, const Theme& theme) {
  const std::array colors{theme.gpu, theme.download, theme.kernel, theme.together, theme.upload, theme.error};
  const QColor& color = colors.at(index % colors.size());
  // Four dashes and five markers give twenty pairs that differ in grey too.
  const std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DashDotLine, Qt::DashDotDotLine};
  return {color, color, dashes.at(index % dashes.size()), index % markerCount};
}

LineStyle LineStyle::inRun(std::size_t run, const Theme& theme) const {
  const std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
  return {color, run == 0 ? color : theme.surface, dashes.at(run % dashes.size()), marker};
}

}  // namespace warpglass::gui
