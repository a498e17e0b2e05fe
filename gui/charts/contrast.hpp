#pragma once

#include <QColor>

#include "gui/charts/theme.hpp"

// What keeps marks apart, and text readable, without the help of hue.
namespace warpglass::gui {

/// The contrast ratio of the Web Content Accessibility Guidelines, from 1 to 21.
double contrastOf(const QColor& one, const QColor& other);

/// Black or white, whichever reads better on that fill.
QColor textColorOn(const QColor& fill);

/// `base`, with that share of `tint` in it.
QColor tinted(const QColor& base, const QColor& tint, float share);

/// Whether the theme is one of high contrast, in which fills are outlined and no text is faint.
bool isStark(const Theme& theme);

/// The colour of a fill's outline, which is invalid unless the theme isStark().
QColor edgeIn(const Theme& theme);

}  // namespace warpglass::gui
