#pragma once

#include <QWidget>

#include "gui/charts/figure.hpp"
#include "gui/exports.hpp"
#include "gui/run/results_store.hpp"
#include "gui/run/run_control.hpp"
#include "gui/style.hpp"

namespace warpglass::gui {

class Banner;
class FileCommands;
class PageTabs;
class RunBar;
class SideBar;
class TimesPage;
class TopBar;

/// How a window starts out.
struct WindowOptions {
  Place place;
  Metric metric = Metric::endToEnd;
  ThemeChoice theme = ThemeChoice::system;
  QSize exportSize = defaultExportSize;
};

/// Joins the parts: the form's request goes to the runner, and the runner's events go to the pages.
class MainWindow : public QWidget {
  Q_OBJECT

 public:
  MainWindow(const Catalogue& catalogue, std::unique_ptr<Runner> runner, const WindowOptions& options = {});

  void openFiles(const QStringList& paths);

  /// Fills in the form and runs it.
  void run(const Request& request);

  /// What the chart shows, and so what an export would.
  Figure figure() const;

  bool isRunning() const { return control_.isRunning(); }

 protected:
  bool event(QEvent* event) override;

 private:
  void layOut();
  void connectParts();
  void addShortcuts();

  void runForm();
  void cancel();
  void receive(const Event& next);
  void endRun();
  void showOpened(const Results& results);
  void takeOffers(const std::vector<Offer>& offers);
  void usePlace();
  void useTheme();
  void refresh();

  RunControl control_;
  ResultsStore results_;
  std::string runningExperiment_;
  Place place_;
  std::vector<Offer> offers_;
  std::optional<Machine> machine_;  ///< at place_, once it is known
  Theme theme_;

  Banner* banner_;
  FileCommands* files_;
  RunBar* runBar_;
  SideBar* sideBar_;
  TopBar* topBar_;
  TimesPage* times_;
  PageTabs* tabs_;
};

}  // namespace warpglass::gui
