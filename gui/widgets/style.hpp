#pragma once

#include "gui/charts/theme.hpp"

namespace warpglass::gui {

/// Chooses the widget style and the font. Call it once, before making a window.
void prepareApplication();

/// Sizes the text of the widgets that are made from now on.
void applyZoom(int percent);

/// Dresses the whole application, and returns the theme that the choice came to.
Theme applyTheme(ThemeChoice choice, int zoomPercent = 100);

}  // namespace warpglass::gui
