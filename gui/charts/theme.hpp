#pragma once

#include <QColor>
#include <array>

namespace warpglass::gui {

/// Every colour in the window and its charts. A data colour has one meaning across all charts.
struct Theme {
  QColor window;   ///< behind the side bar
  QColor surface;  ///< behind a chart
  QColor border;   ///< outlines and grid lines
  QColor text;
  QColor muted;
  QColor accent;
  QColor selection;
  QColor error;
  QColor passed;  ///< of a task's test

  QColor cpu;
  QColor gpu;  ///< a GPU time that is not divided into parts
  QColor upload;
  QColor kernel;
  QColor download;
  QColor together;  ///< kernel and transfer, where they cannot be told apart
  QColor overhead;  ///< launching and waiting
  QColor staging;   ///< the host copying through pinned memory

  bool isDark = false;
  double zoom = 1;  ///< of text on the screen; exports ignore it

  static Theme light();
  static Theme dark();
  static Theme highContrast();
};

enum class ThemeChoice { system, light, dark, highContrast };

/// For an export, where `system` is light.
inline Theme themeOf(ThemeChoice choice) {
  if (choice == ThemeChoice::highContrast) return Theme::highContrast();
  return choice == ThemeChoice::dark ? Theme::dark() : Theme::light();
}

/// The sizes of text, in percent.
inline constexpr std::array zoomSteps{75, 90, 100, 110, 125, 150, 175, 200};

}  // namespace warpglass::gui
