#include "gui/main_window.hpp"

#include <QEvent>
#include <QScreen>
#include <QShortcut>
#include <QVBoxLayout>

#include "gui/form/side_bar.hpp"
#include "gui/pages/device_page.hpp"
#include "gui/pages/page_tabs.hpp"
#include "gui/pages/source_page.hpp"
#include "gui/pages/table_page.hpp"
#include "gui/pages/times_page.hpp"
#include "gui/run/run_bar.hpp"
#include "gui/text.hpp"
#include "gui/top_bar.hpp"

namespace warpglass::gui {
namespace {

constexpr int gap = 12;
constexpr QSize preferredSize(1366, 768);

}  // namespace

MainWindow::MainWindow(const Catalogue& catalogue, std::unique_ptr<Runner> runner,
                       const WindowOptions& options)
    : control_(std::move(runner)),
      place_(options.place),
      theme_(applyTheme(options.theme)),
      banner_(new Banner),
      files_(new FileCommands(this, banner_, [this] { return figure(); })),
      runBar_(new RunBar),
      sideBar_(new SideBar(catalogue, runBar_)),
      topBar_(new TopBar(*files_, sideBar_->width() + 2 * gap)),
      times_(new TimesPage),
      tabs_(new PageTabs) {
  topBar_->setThemeChoice(options.theme);
  times_->chooseMetric(options.metric);
  files_->setExportSize(options.exportSize);
  layOut();
  connectParts();
  addShortcuts();
  refresh();
  control_.findOffers();
}

void MainWindow::layOut() {
  tabs_->add(tr("Times"), times_);
  tabs_->add(tr("Table"), new TablePage);
  tabs_->add(tr("Source"), new SourcePage);
  tabs_->add(tr("Device"), new DevicePage);

  auto* views = new QVBoxLayout;
  views->setSpacing(8);
  views->addWidget(banner_);
  views->addWidget(tabs_, 1);

  auto* body = new QHBoxLayout;
  body->setContentsMargins(gap, gap, gap, gap);
  body->setSpacing(gap);
  body->addWidget(sideBar_);
  body->addLayout(views, 1);

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(0);
  column->addWidget(topBar_);
  column->addLayout(body, 1);

  constexpr QSize titleBar(0, 32);
  resize(preferredSize.boundedTo(screen()->availableSize() - titleBar));
  sideBar_->setFocus();
}

void MainWindow::connectParts() {
  connect(&control_, &RunControl::offersFound, this, &MainWindow::takeOffers);
  connect(&control_, &RunControl::received, this, &MainWindow::receive);
  connect(&control_, &RunControl::failed, this,
          [this](const Message& why) { banner_->showError(toQt(why)); });
  connect(&control_, &RunControl::ended, this, &MainWindow::endRun);
  connect(runBar_, &RunBar::pressed, this, [this] { isRunning() ? cancel() : runForm(); });
  connect(sideBar_, &SideBar::submitted, this, &MainWindow::runForm);
  connect(sideBar_, &SideBar::experimentChanged, this, &MainWindow::refresh);
  connect(times_, &TimesPage::metricChanged, this, &MainWindow::refresh);
  connect(files_, &FileCommands::opened, this, &MainWindow::showOpened);
  connect(topBar_, &TopBar::offerChosen, this, &MainWindow::usePlace);
  connect(topBar_, &TopBar::themeChosen, this, &MainWindow::useTheme);
}

void MainWindow::addShortcuts() {
  const auto bind = [this](const QKeySequence& keys, const std::function<void()>& act) {
    (new QShortcut(keys, this, act))->setAutoRepeat(false);
  };
  bind(Qt::Key_F5, [this] { runForm(); });
  bind(Qt::Key_Escape, [this] { isRunning() ? cancel() : banner_->hide(); });
  bind(tr("Ctrl+Down"), [this] { sideBar_->step(1); });
  bind(tr("Ctrl+Up"), [this] { sideBar_->step(-1); });
  bind(tr("Ctrl+Q"), [this] { close(); });
}

bool MainWindow::event(QEvent* event) {
  if (event->type() == QEvent::Close) control_.abandon();
  // Queued, since Qt is still walking through the widgets that a new style sheet would change.
  if (event->type() == QEvent::ThemeChange) {
    QMetaObject::invokeMethod(this, &MainWindow::useTheme, Qt::QueuedConnection);
  }
  return QWidget::event(event);
}

void MainWindow::openFiles(const QStringList& paths) {
  files_->openFiles(paths);
}

void MainWindow::run(const Request& request) {
  sideBar_->load(request, {});
  runForm();
}

Figure MainWindow::figure() const {
  return {.results = results_.of(sideBar_->experiment()),
          .metric = times_->chosenMetric(),
          .theme = theme_,
          .running = results_.isGrowing(sideBar_->experiment())};
}

void MainWindow::runForm() {
  SettingsForm* form = sideBar_->form();
  if (form == nullptr) return;
  const FormCheck& check = form->check();
  if (!check.request) {
    banner_->showError(tr("Nothing was run. %1").arg(toQt(check.errors.front())));
    form->focusError();
    return;
  }
  banner_->hide();
  control_.start(place_, *check.request);
  runningExperiment_ = sideBar_->experiment();
  runBar_->showStarting();
}

void MainWindow::cancel() {
  control_.cancel();
  runBar_->showCancelling();
}

void MainWindow::receive(const Event& next) {
  if (const auto* progress = std::get_if<Progress>(&next)) runBar_->showProgress(*progress);
  if (const auto* measurement = std::get_if<Measurement>(&next)) {
    const bool fault = measurement->status == Status::wrong || measurement->status == Status::failed;
    if (fault && measurement->reason) {
      banner_->showError(tr("%1: %2").arg(toQt(measurement->name(true)), toQt(*measurement->reason)));
    }
  }
  if (results_.add(next) && runningExperiment_ == sideBar_->experiment()) refresh();
}

void MainWindow::endRun() {
  results_.endRun();
  refresh();
}

void MainWindow::showOpened(const Results& results) {
  if (results.start.request.experiment == runningExperiment_) control_.abandon();
  results_.put(results);
  sideBar_->load(results.start.request, results.start.title);
  refresh();
}

void MainWindow::takeOffers(const std::vector<Offer>& offers) {
  offers_ = offers;
  topBar_->setOffers(offers_, place_);
  usePlace();
}

void MainWindow::usePlace() {
  if (offers_.empty()) return;
  const Offer& offer = offers_.at(topBar_->chosenOffer());
  place_ = offer.place;
  machine_ = offer.machine;
  sideBar_->setMachine(machine_);
  refresh();
}

void MainWindow::useTheme() {
  theme_ = applyTheme(topBar_->themeChoice());
  refresh();
}

void MainWindow::refresh() {
  Scene scene{figure(), sideBar_->spec(), machine_, offers_};
  const std::string& title = scene.spec != nullptr ? scene.spec->title : scene.figure.results.start.title;
  setWindowTitle(tr("%1 – Warpglass").arg(toQt(title)));
  files_->setHasResults(!scene.figure.results.measurements.empty());
  if (!isRunning()) runBar_->showIdle(scene.spec != nullptr);
  tabs_->present(std::move(scene));
}

}  // namespace warpglass::gui
