#pragma once

#include <QActionGroup>
#include <QComboBox>
#include <QFrame>

#include "gui/file_commands.hpp"
#include "gui/run/runner.hpp"
#include "gui/style.hpp"

namespace warpglass::gui {

/// Where to run, the file commands and the theme.
class TopBar : public QFrame {
  Q_OBJECT

 public:
  /// `indent` is where the choice of place begins.
  TopBar(const FileCommands& files, int indent);

  /// Selects `wanted` if it is on offer, and otherwise the first.
  void setOffers(const std::vector<Offer>& offers, const Place& wanted);

  /// A position in the offers.
  int chosenOffer() const { return places_->currentIndex(); }

  ThemeChoice themeChoice() const;
  void setThemeChoice(ThemeChoice choice);

 signals:
  void offerChosen();
  void themeChosen();

 private:
  QMenu* makeThemeMenu();

  QComboBox* places_;
  QActionGroup* themes_;
};

}  // namespace warpglass::gui
