#pragma once

#include "gui/charts/figure.hpp"

class QByteArray;
class QImage;

// These put a figure's results where resultsInPicture() finds them.
namespace warpglass::gui {

/// As a text, which a PNG keeps compressed.
void addCargo(QImage& image, const Figure& figure);

/// As metadata in a finished SVG document.
void addCargo(QByteArray& svg, const Figure& figure);

}  // namespace warpglass::gui
