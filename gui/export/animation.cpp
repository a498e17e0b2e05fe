#include "gui/export/animation.hpp"

#include <QPainter>
#include <algorithm>

#include "gui/charts/sheet.hpp"
#include "gui/charts/traced.hpp"
#include "gui/export/chart_export.hpp"
#include "gui/export/gif_writer.hpp"

namespace warpglass::gui {

Animation::Animation(Figure figure, QSize pixels) : figure_(std::move(figure)), pixels_(pixels) {
  checkExportSize(pixels);
  if (!isStepped(figure_.view) || !figure_.traced || figure_.traced->empty())
    throw Refusal(say("nothing-to-animate", "There is no traced warp to animate.").about("export"));
  frames_ = framesOf(figure_);
  for (std::size_t index = 0; index < frames_; ++index)
    zoom_ = std::min(zoom_, 1 / Sheet(at(index), pixels_).growth());
}

std::size_t Animation::framesOf(const Figure& figure) {
  return figure.traced ? std::clamp<std::size_t>(figure.traced->stepCount(), 1, mostFrames) : 0;
}

bool Animation::isCutShort() const {
  return figure_.traced->goesOn() || figure_.traced->stepCount() > frames_;
}

Figure Animation::at(std::size_t index) const {
  Figure figure = figure_;
  figure.step = index;
  return figure;
}

QImage Animation::frame(std::size_t index) const {
  QImage image = blankImage(pixels_, figure_.theme);
  QPainter painter(&image);
  Sheet(at(index), pixels_, 0, zoom_).paint(painter);
  return image;
}

QByteArray Animation::svg(std::size_t index) const {
  return renderSvg(at(index), pixels_, zoom_);
}

std::string Animation::gif(const std::function<void(double)>& progress) const {
  // A few steps get the time to read their headlines. Many are a loop, whose rhythm is the point.
  const int hundredths = std::min(2000 / static_cast<int>(frames_), 200);
  return writeGif(
      frames_, [this](std::size_t index) { return frame(index); }, hundredths, progress);
}

}  // namespace warpglass::gui
