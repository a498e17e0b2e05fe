#pragma once

#include <string>
#include <vector>

#include "model/events.hpp"

// An exported PNG or SVG carries the results that it shows, so that it can be opened again.
namespace warpglass::gui {

/// Whether the bytes begin as a PNG or an SVG does.
bool isPicture(const std::string& bytes);

/// The figure's own results, then its overlays. Throws a Refusal for a picture that carries none, or damaged
/// or outsize ones.
std::vector<Results> resultsInPicture(const std::string& bytes);

}  // namespace warpglass::gui
