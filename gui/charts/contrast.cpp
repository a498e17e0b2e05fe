#include "gui/charts/contrast.hpp"

#include <algorithm>
#include <cmath>

namespace warpglass::gui {
namespace {

double luminanceOf(const QColor& color) {
  const auto linear = [](double channel) {
    return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
}

}  // namespace

double contrastOf(const QColor& one, const QColor& other) {
  const double ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
  return std::max(ratio, 1 / ratio);
}

QColor textColorOn(const QColor& fill) {
  return contrastOf(fill, Qt::black) >= contrastOf(fill, Qt::white) ? Qt::black : Qt::white;
}

QColor tinted(const QColor& base, const QColor& tint, float share) {
  return QColor::fromRgbF(std::lerp(base.redF(), tint.redF(), share),
                          std::lerp(base.greenF(), tint.greenF(), share),
                          std::lerp(base.blueF(), tint.blueF(), share));
}

bool isStark(const Theme& theme) {
  return contrastOf(theme.border, theme.surface) >= 3;
}

QColor edgeIn(const Theme& theme) {
  return isStark(theme) ? theme.text : QColor();
}

}  // namespace warpglass::gui
