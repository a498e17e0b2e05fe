// The part of the window that says how the user has arranged it, and takes up such an arrangement again.

#include <QSplitter>
#include <algorithm>

#include "gui/compare/compare_commands.hpp"
#include "gui/edit/edit_desk.hpp"
#include "gui/edit/editor_pane.hpp"
#include "gui/files/recent_files.hpp"
#include "gui/form/side_bar.hpp"
#include "gui/language/text.hpp"
#include "gui/own/own_window.hpp"
#include "gui/pages/chart_page.hpp"
#include "gui/pages/page_tabs.hpp"
#include "gui/pages/source_page.hpp"
#include "gui/places/place_picker.hpp"
#include "gui/preferences/typed_settings.hpp"
#include "gui/preferences/view_menu.hpp"
#include "gui/tools/launch_map_tools.hpp"
#include "gui/tools/metric_switch.hpp"
#include "gui/tools/sweep_tools.hpp"
#include "gui/tools/timeline_tools.hpp"
#include "gui/warps/warps_page.hpp"
#include "gui/window/main_window.hpp"
#include "gui/window/undo_history.hpp"

namespace warpglass::gui {
namespace {

std::map<QString, SettingsForm*> formsIn(const SideBar& sideBar) {
  std::map<QString, SettingsForm*> forms;
  for (SettingsForm* form : sideBar.findChildren<SettingsForm*>())
    forms[form->objectName().section('-', 1)] = form;  // each is named form-EXPERIMENT
  return forms;
}

}  // namespace

WindowOptions MainWindow::options() const {
  WindowOptions now = options_;
  if (const Offer* offer = places_->chosen()) {
    now.place = offer->place;
    now.device = offer->device;
  }
  now.metric = metric_->chosen();
  now.rooflineMetric = rooflineMetric_->chosen();
  now.theme = viewMenu_->theme();
  now.zoomPercent = viewMenu_->zoomPercent();
  now.language = viewMenu_->language();
  now.exportSize = files_->exportSize();

  Arrangement& left = now.arrangement;
  left.geometry = saveGeometry();
  left.experiment = toQt(sideBar_->experiment());
  for (const auto& [name, page] : pages_) {
    if (page == tabs_->front()) left.tab = name;
  }
  if (tabs_->front() == warps_ && warps_->view() == View::coverage) left.tab = "coverage";
  left.forms = formsSetAside_;
  for (const auto& [experiment, form] : formsIn(*sideBar_))
    left.forms.try_emplace(experiment, typedIn(*form));
  left.recentFiles = files_->recent()->paths();
  return now;
}

bool MainWindow::isOutdated() const {
  return viewMenu_->zoomPercent() != options_.zoomPercent || viewMenu_->language() != options_.language;
}

void MainWindow::arrange() {
  const Arrangement& left = options_.arrangement;
  restoreGeometry(left.geometry);
  files_->recent()->setPaths(left.recentFiles);
  for (const auto& [experiment, form] : formsIn(*sideBar_)) {
    if (!left.forms.contains(experiment)) continue;
    const QStringList defaults = typedIn(*form);
    typeInto(*form, left.forms.at(experiment));
    if (!form->check().request) typeInto(*form, defaults);
  }
  sideBar_->turnTo(left.experiment.toStdString());
  followExperiment();
  showTab(left.tab);

  connect(panes_, &QSplitter::splitterMoved, this, [this] {
    const QList<int> widths = panes_->sizes();
    options_.arrangement.editorPercent = 100 * widths[0] / std::max(1, widths[0] + widths[1]);
  });
  connect(viewMenu_, &ViewMenu::themeChosen, this, &MainWindow::useTheme);
  connect(viewMenu_, &ViewMenu::wordingChosen, this, [this] {
    if (isRunning()) banner_->showNote(tr("The text will change when this run ends."));
    emit outdated();
  });
  const auto remind = [this] {
    if (isOutdated()) emit outdated();
  };
  connect(&control_, &RunControl::ended, this, remind);
  connect(files_, &FileCommands::exportEnded, this, remind);

  // What is about to be run finds its own place, and the GPU is not passed over for last week's recording.
  if (!options_.place && !options_.request && !left.recording.isEmpty())
    options_.place = Place{.kind = Place::Kind::recorded, .name = toPath(left.recording)};
}

void MainWindow::showTab(const QString& name) {
  if (name == "coverage") return showView(View::coverage);
  if (const auto found = pages_.find(name); found != pages_.end()) tabs_->bringToFront(found->second);
}

void MainWindow::takeOver(MainWindow& old) {
  const Arrangement left = old.options().arrangement;
  banner_->hide();  // the edits that it would offer are taken over below
  results_ = old.results_;
  running_ = old.running_;
  waiting_ = old.waiting_;
  compare_->comparisons() = old.compare_->comparisons();
  files_->setFolder(old.files_->folder());
  sweepTools_->takeOver(*old.sweepTools_);
  mapTools_->takeOver(*old.mapTools_);
  timelineTools_->takeOver(*old.timelineTools_);
  for (const Offer& offer : old.places_->offers()) {
    if (offer.machine) places_->learn(offer.place, *offer.machine);
  }

  strangers_ = old.strangers_;
  for (const auto& [experiment, title] : strangers_) sideBar_->load({.experiment = experiment}, title);
  // Mistakes too, which a fresh start would not take.
  const auto oldForms = formsIn(*old.sideBar_);
  for (const auto& [experiment, form] : formsIn(*sideBar_))
    typeInto(*form, typedIn(*oldForms.at(experiment)));
  formsSetAside_ = old.formsSetAside_;
  sideBar_->turnTo(old.sideBar_->experiment());
  followExperiment();
  showView(old.view_);
  showTab(left.tab);

  const QString focus = old.focusWidget() != nullptr ? old.focusWidget()->objectName() : QString();
  edits_->takeOver(*old.edits_);
  show();
  activateWindow();
  moveUndoHistory(old.edits_->pane()->code(), edits_->pane()->code());
  for (QWidget* widget : findChildren<QWidget*>(focus)) {
    if (!focus.isEmpty() && widget->isVisible()) widget->setFocus();
  }
  for (OwnWindow* own : old.findChildren<OwnWindow*>()) own->moveTo(this, ownContext());
}

}  // namespace warpglass::gui
