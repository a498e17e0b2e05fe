#pragma once

#include <QImage>
#include <functional>
#include <string>

namespace warpglass::gui {

/// A looping GIF of `count` opaque frames of one size, each shown for that many hundredths of a second. The
/// frames are asked for one at a time, and some twice, since together they could fill the memory.
/// `progress` is told the share that is done after each frame, and may throw to give up.
std::string writeGif(std::size_t count, const std::function<QImage(std::size_t)>& frameAt, int hundredths,
                     const std::function<void(double)>& progress = {});

}  // namespace warpglass::gui
