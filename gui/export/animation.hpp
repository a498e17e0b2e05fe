#pragma once

#include <QImage>
#include <QSize>
#include <QString>
#include <functional>

#include "gui/charts/figure.hpp"

namespace warpglass::gui {

/// A view that isStepped() at each of its steps, all to one scale.
class Animation {
 public:
  /// A kernel that loops has thousands of steps, which nobody would sit through.
  static constexpr std::size_t mostFrames = 48;

  /// Throws a Refusal for a size outside the limits, or a figure that shows no traced warp.
  Animation(Figure figure, QSize pixels);

  static std::size_t framesOf(const Figure& figure);
  std::size_t frameCount() const { return frames_; }

  /// Whether the warp goes on after the last frame.
  bool isCutShort() const;

  QImage frame(std::size_t index) const;
  QByteArray svg(std::size_t index) const;

  /// The bytes of a file that plays the frames for ever. `progress` is as for writeGif().
  std::string gif(const std::function<void(double)>& progress = {}) const;

 private:
  Figure at(std::size_t index) const;

  Figure figure_;
  QSize pixels_;
  std::size_t frames_ = 0;
  double zoom_ = 1;  ///< at which the most crowded frame fits
};

}  // namespace warpglass::gui
