#include "gui/charts/theme.hpp"

namespace warpglass::gui {

// The data colours are Okabe and Ito's, which stay apart under every common colour blindness. Some are
// lighter or darker than theirs, to stay apart in grey too.
Theme Theme::light() {
  return {.window = QColor(0xf4f6f9),
          .surface = QColor(0xffffff),
          .border = QColor(0xdde2ea),
          .text = QColor(0x1b2333),
          .muted = QColor(0x5c677d),
          .accent = QColor(0x0072b2),
          .selection = QColor(0xdcebf5),
          .error = QColor(0xb93a00),
          .passed = QColor(0x16702f),
          .cpu = QColor(0x6b7489),
          .gpu = QColor(0xcc79a7),
          .upload = QColor(0x82c8f0),
          .kernel = QColor(0xe69f00),
          .download = QColor(0x0072b2),
          .together = QColor(0x00805e),
          .overhead = QColor(0xd3cbb8),
          .staging = QColor(0xe3d534),
          .isDark = false};
}

Theme Theme::dark() {
  Theme theme = light();
  theme.window = QColor(0x14181f);
  theme.surface = QColor(0x1d232d);
  theme.border = QColor(0x364050);
  theme.text = QColor(0xe9edf3);
  theme.muted = QColor(0xa3adbf);
  theme.accent = QColor(0x56b4e9);
  theme.selection = QColor(0x21405a);
  theme.error = QColor(0xff9466);
  theme.passed = QColor(0x6fd68b);
  theme.download = QColor(0x1478be);
  theme.isDark = true;
  return theme;
}

// On white, since a projector's black is only as dark as the room. Black or white text has 7:1 on each fill.
Theme Theme::highContrast() {
  Theme theme = light();
  theme.window = Qt::white;
  theme.border = QColor(0x767676);
  theme.text = Qt::black;
  theme.muted = QColor(0x2b2b2b);
  theme.accent = QColor(0x003f8a);
  theme.selection = QColor(0xd6e8ff);
  theme.error = QColor(0x8a1500);
  theme.passed = QColor(0x004d17);
  theme.cpu = QColor(0x555555);
  theme.gpu = QColor(0xd685b2);
  theme.download = QColor(0x004a86);
  theme.together = QColor(0x006045);
  return theme;
}

}  // namespace warpglass::gui
