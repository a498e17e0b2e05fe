#include "gui/widgets/style.hpp"

#include <QApplication>
#include <QFont>
#include <QPalette>
#include <QToolTip>

#include "gui/charts/contrast.hpp"

namespace warpglass::gui {
namespace {

constexpr double smallestPointSize = 10;                  // that a projector still shows well
constexpr const char* usualPointSize = "usualPointSize";  // a property of the application

constexpr const char* styleSheet = R"(
#topBar { background: $surface; border-bottom: 1px solid $border; }
#card, #compareStrip, #editorPane { background: $surface; border: 1px solid $border; border-radius: 8px; }
#rule { background: $border; }
QLabel[tone="muted"] { color: $muted; }
QLabel[tone="accent"] { color: $accent; }
QLabel[tone="error"] { color: $error; }
QLabel[tone="note"] { background: $window; border-radius: 6px; padding: 7px 10px; }
#banner, #notice { background: $selection; border: 1px solid $accent; border-radius: 8px; }
#banner[tone="error"] { background: $alarm; border-color: $error; }

QPushButton, QComboBox, QLineEdit {
  background: $surface; color: $text; border: 1px solid $border; border-radius: 6px; padding: 5px 8px; }
QPushButton { padding: 6px 16px; outline: none; }
QLineEdit { padding: 4px 6px; }
QComboBox { padding: 4px 8px; }
QPushButton:hover, QComboBox:hover, QLineEdit:hover { border-color: $muted; }
QPushButton:focus, QComboBox:focus, QLineEdit:focus { border-color: $accent; }
#topBar QPushButton { padding: 6px 10px; }
#topBar #openButton { border-top-right-radius: 0; border-bottom-right-radius: 0; }
#topBar #recentButton { padding: 6px 7px; border-top-left-radius: 0; border-bottom-left-radius: 0; }
QPushButton:pressed { background: $selection; }
QPushButton:disabled { color: $faint; }
QPushButton::menu-indicator { image: none; width: 0; }
QLineEdit[tone="error"], QComboBox[tone="error"] { border-color: $error; }
QComboBox[picker="true"] { combobox-popup: 0; }
QComboBox[picker="true"]::drop-down { border: none; width: 22px; }
QComboBox QAbstractItemView { background: $surface; border: 1px solid $border; outline: none; }
QComboBox QAbstractItemView::item { border: none; padding: 5px 6px; }
QComboBox QAbstractItemView::item:selected { background: $selection; color: $text; }

QPushButton[tone="primary"] {
  background: $accent; color: $surface; border: 2px solid $accent; font-weight: bold; padding: 7px; }
QPushButton[tone="primary"]:focus { border-color: $text; }
QPushButton[tone="primary"]:disabled { background: $border; border-color: $border; color: $muted; }
QPushButton[tone="tool"] { padding: 5px 12px; }
QPushButton[tone="tool"]:checked { background: $selection; color: $accent; border-color: $accent; }
#sweep { padding: 8px 12px; }
QPushButton[tone="stop"] { color: $error; border: 2px solid $error; font-weight: bold; padding: 7px; }
QPushButton[tone="quiet"] { background: none; border-color: transparent; color: $muted; padding: 4px 10px; }
QPushButton[tone="quiet"]:hover { color: $text; }
QPushButton[tone="quiet"]:checked { background: $selection; color: $accent; }
QPushButton[tone="fold"] {
  background: none; border-color: transparent; color: $accent; padding: 3px 0; text-align: left; }
QPushButton[tone="quiet"]:focus, QPushButton[tone="fold"]:focus { border-color: $accent; }
QCheckBox::indicator:unchecked { background: $surface; border: 1px solid $muted; border-radius: 2px; }
QProgressBar { background: $border; border: none; border-radius: 2px; max-height: 5px; }
QProgressBar::chunk { background: $accent; border-radius: 2px; }

#experiments { background: transparent; border: none; outline: none; }
#experiments::item { border: 1px solid transparent; border-radius: 6px; padding-left: 4px; }
#experiments::item:hover:enabled { background: $border; }
#experiments::item:selected:enabled { background: $selection; color: $accent; }
#experiments::item:selected:focus { border-color: $accent; }
#experiments::item:disabled { color: $muted; }

#ownKernels, #ownRemarks { background: transparent; border: none; outline: none; }
#ownKernels::item, #ownRemarks::item { border: 1px solid transparent; border-radius: 6px; padding: 3px; }
#ownKernels::item:selected { background: $selection; color: $accent; }
#ownKernels::item:focus, #ownRemarks::item:focus { background: $selection; border-color: $accent; }
#printedOutput { background: $window; border: none; border-radius: 6px; }

#tabs { outline: none; }
#tabs::tab { color: $muted; padding: 11px 6px 8px; border-bottom: 3px solid transparent; }
#tabs::tab:hover { color: $text; }
#tabs::tab:selected { color: $accent; border-bottom-color: $accent; }
#tabs::tab:selected:focus { background: $selection; }

#editTitle { font-weight: bold; padding-left: 4px; }
#editStatus[tone="solved"] {
  background: $selection; color: $passed; font-weight: bold; border-radius: 6px; padding: 7px 10px; }
#editRemarks, #taskTests {
  background: $window; border: 1px solid transparent; border-radius: 6px; padding: 2px; outline: none; }
#editRemarks:focus, #taskTests:focus { border-color: $accent; }
#editRemarks::item:selected, #taskTests::item:selected { background: $selection; color: $text; }
#panes::handle { background: transparent; }

#helpText { border: 1px solid $border; border-radius: 6px; }
#useRemote { padding: 5px 16px; }
#remoteOutcome { background: $surface; border: 1px solid $border; border-radius: 6px; padding: 4px; }
#remoteOutcome[tone="error"] { background: $alarm; border-color: $error; }

#details { background: $window; border: none; border-radius: 6px; padding: 3px 6px; }
#table { border: none; outline: none; }
#table::item { border: none; padding: 2px 3px; }
#table::item:selected { background: $selection; color: $text; }
#table QHeaderView { background: $surface; }
#table QHeaderView::section {
  background: $surface; color: $muted; border: none; border-bottom: 1px solid $border; padding: 7px 6px; }

#historyRuns { border: 1px solid $border; outline: none; }
#historyRuns::item { border: none; padding: 5px 8px; }
#historyRuns::item:selected { background: $selection; color: $text; }
#historyRuns QHeaderView::section {
  background: $surface; color: $muted; border: none; border-bottom: 1px solid $border; padding: 7px 11px; }

QScrollBar { background: transparent; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: $faint; border-radius: 3px; margin: 2px; }
QScrollBar::handle:vertical { min-height: 28px; }
QScrollBar::handle:horizontal { min-width: 28px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QAbstractScrollArea::corner { background: none; border: none; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }

QMenu { background: $surface; border: 1px solid $border; padding: 5px; }
QMenu::item { padding: 6px 22px 6px 12px; border-radius: 4px; }
QMenu::item:selected { background: $selection; color: $text; }
QMenu::item:disabled { color: $faint; }
QMenu::separator { background: $border; height: 1px; margin: 4px 6px; }
QToolTip { background: $surface; color: $text; border: 1px solid $border; padding: 4px; }
)";

/// Follows the sheet above. Nothing here is told by a tint alone: what is chosen is inverted, and what has
/// the focus has a thick outline, which takes its room from the padding.
constexpr const char* highContrastSheet = R"(
#topBar { border-bottom: 2px solid $text; }
#card, #compareStrip, #editorPane, #banner, #notice, QMenu, QToolTip { border: 2px solid $text; }
QLabel[tone="note"], #details, #printedOutput, #editRemarks { border: 1px solid $text; }
QPushButton, QComboBox, QLineEdit { border: 2px solid $text; }
QPushButton:disabled { border: 2px dotted $faint; }
QPushButton:focus, QComboBox:focus, QLineEdit:focus { border: 4px solid $accent; background: $selection; }
QLineEdit { padding: 3px 5px; }
QLineEdit:focus { padding: 1px 3px; }
QComboBox { padding: 3px 7px; }
QComboBox:focus { padding: 1px 5px; }
QPushButton:focus { padding: 2px 4px; }
#topBar QPushButton { padding: 5px 9px; }
#topBar QPushButton:focus, #topBar #recentButton:focus, #sweep:focus { padding: 2px 4px; }
QPushButton[tone="primary"]:focus { background: $accent; border: 4px solid $text; padding: 5px; }
QPushButton[tone="quiet"]:checked, QPushButton[tone="tool"]:checked { background: $text; color: $surface; }
QPushButton[tone="quiet"]:focus, QPushButton[tone="fold"]:focus { border: 4px solid $accent; }
QCheckBox { border: 2px solid transparent; }
QCheckBox:focus, #editRemarks:focus, #table:focus, #helpText:focus { border: 2px solid $accent; }
QCheckBox::indicator:unchecked { border: 2px solid $text; }
#experiments::item:hover:enabled { background: $selection; }
#experiments::item:selected:enabled, #ownKernels::item:selected, QMenu::item:selected,
QComboBox QAbstractItemView::item:selected { background: $text; color: $surface; }
#experiments::item:selected:focus, #tabs::tab:selected:focus { background: $accent; color: $surface; }
QProgressBar { background: $selection; }
QScrollBar::handle { background: $text; }
)";

/// Qt 6.4 cannot be asked for the colour scheme, but an empty palette gives way to the desktop's.
bool desktopIsDark() {
  QApplication::setPalette(QPalette());
  const QPalette desktop = QApplication::palette();
  return desktop.color(QPalette::Window).lightness() < desktop.color(QPalette::WindowText).lightness();
}

QPalette paletteFor(const Theme& theme) {
  QPalette palette(theme.surface, theme.window);
  palette.setColor(QPalette::Base, theme.surface);
  palette.setColor(QPalette::AlternateBase, theme.window);
  palette.setColor(QPalette::Highlight, theme.accent);
  palette.setColor(QPalette::HighlightedText, theme.surface);
  palette.setColor(QPalette::PlaceholderText, theme.muted);
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
    palette.setColor(role, theme.text);
    palette.setColor(QPalette::Disabled, role, theme.muted);
  }
  return palette;
}

}  // namespace

void prepareApplication() {
  QApplication::setStyle("Fusion");
  QFont font = QApplication::font();
  if (font.pointSizeF() < smallestPointSize) font.setPointSizeF(smallestPointSize);
  QApplication::setFont(font);
  qApp->setProperty(usualPointSize, font.pointSizeF());
}

void applyZoom(int percent) {
  QFont font = QApplication::font();
  font.setPointSizeF(qApp->property(usualPointSize).toDouble() * percent / 100);
  if (font == QApplication::font()) return;
  QApplication::setFont(font);
  QToolTip::setFont(font);
}

Theme applyTheme(ThemeChoice choice, int zoomPercent) {
  Theme theme = choice == ThemeChoice::system && desktopIsDark() ? Theme::dark() : themeOf(choice);
  theme.zoom = zoomPercent / 100.0;
  const std::pair<const char*, QColor> colours[] = {
      {"$window", theme.window},
      {"$surface", theme.surface},
      {"$border", theme.border},
      {"$text", theme.text},
      {"$muted", theme.muted},
      {"$accent", theme.accent},
      {"$selection", theme.selection},
      {"$error", theme.error},
      {"$passed", theme.passed},
      {"$faint", tinted(theme.surface, theme.muted, 0.55F)},
      {"$alarm", tinted(theme.surface, theme.error, 0.12F)},
  };
  QString sheet = styleSheet;
  if (choice == ThemeChoice::highContrast) sheet += highContrastSheet;
  for (const auto& [name, colour] : colours) sheet.replace(name, colour.name());
  QApplication::setPalette(paletteFor(theme));
  if (sheet != qApp->styleSheet())
    qApp->setStyleSheet(sheet);  // it dresses every widget again, which is slow
  return theme;
}

}  // namespace warpglass::gui
