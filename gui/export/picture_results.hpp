#pragma once

#include <string>
#include <vector>

#include "gui/charts/figure.hpp"

class QByteArray;
class QImage;

// An exported PNG or SVG carries the results that it shows, so that it can be opened again.
namespace warpglass::gui {

/// Puts the figure's results in the image, as a text, which a PNG keeps compressed.
void embedResults(QImage& image, const Figure& figure);

/// Puts them in a finished SVG document, as metadata.
void embedResults(QByteArray& svg, const Figure& figure);

/// Whether a PNG or SVG of the figure has to go without the results that it would carry.
bool outgrowsPicture(const Figure& figure);

/// Whether the bytes begin as a PNG or an SVG does.
bool isPicture(const std::string& bytes);

/// The figure's own results, then its overlays. Throws a Refusal for a picture that carries none, or damaged
/// or outsize ones.
std::vector<Results> resultsInPicture(const std::string& bytes);

}  // namespace warpglass::gui
