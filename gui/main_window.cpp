#include "gui/main_window.hpp"

#include <QEvent>
#include <QScreen>
#include <QShortcut>
#include <QVBoxLayout>
#include <algorithm>

#include "experiments/planner.hpp"
#include "gui/compare/compare_commands.hpp"
#include "gui/form/side_bar.hpp"
#include "gui/pages/chart_page.hpp"
#include "gui/pages/device_page.hpp"
#include "gui/pages/page_tabs.hpp"
#include "gui/pages/source_page.hpp"
#include "gui/pages/table_page.hpp"
#include "gui/places/place_picker.hpp"
#include "gui/places/recording_notice.hpp"
#include "gui/run/run_bar.hpp"
#include "gui/text.hpp"
#include "gui/tools/launch_map_tools.hpp"
#include "gui/tools/metric_switch.hpp"
#include "gui/tools/sweep_tools.hpp"
#include "gui/tools/timeline_tools.hpp"
#include "gui/top_bar.hpp"
#include "gui/views.hpp"
#include "gui/warps/warps_page.hpp"

namespace warpglass::gui {
namespace {

constexpr int gap = 12;
constexpr QSize preferredSize(1366, 768);

/// Points can arrive faster than they are drawn, and drawing takes a core from the CPU's measurements.
constexpr int redrawIntervalMs = 100;

}  // namespace

MainWindow::MainWindow(const Catalogue& catalogue, std::unique_ptr<Runner> runner,
                       const WindowOptions& options)
    : control_(std::move(runner)),
      theme_(applyTheme(options.theme)),
      banner_(new Banner),
      notice_(new RecordingNotice),
      places_(new PlacePicker(control_)),
      files_(new FileCommands(this, banner_, [this] { return figure(); })),
      compare_(new CompareCommands(
          this, banner_, files_, [this] { return shownResults(); }, options.historyFolder)),
      runBar_(new RunBar),
      sideBar_(new SideBar(catalogue, runBar_)),
      topBar_(new TopBar(*files_, compare_->menu(), places_, sideBar_->width() + 2 * gap)),
      metric_(new MetricSwitch(options.metric)),
      rooflineMetric_(new MetricSwitch(options.rooflineMetric, false)),
      sweepTools_(new SweepTools),
      mapTools_(new LaunchMapTools),
      timelineTools_(new TimelineTools),
      warps_(new WarpsPage),
      source_(new SourcePage),
      tabs_(new PageTabs) {
  topBar_->setThemeChoice(options.theme);
  redraw_.setSingleShot(true);
  redraw_.setInterval(redrawIntervalMs);
  files_->setExportSize(options.exportSize);
  layOut();
  connectParts();
  connectPlaces();
  addShortcuts();
  followExperiment();
  places_->discover(options.place, options.device, options.request);
}

void MainWindow::layOut() {
  const auto addChart = [this](const QString& title, ChartPage* page) {
    charts_[page->view()] = page;
    tabs_->add(title, page);
    connect(page, &ChartPage::pointClicked, this,
            [this](const Measurement& point) { changeForm(point.params); });
  };
  addChart(tr("Times"), new ChartPage(View::times, nullptr, metric_));
  addChart(tr("Sweep"), new ChartPage(View::sweep, sweepTools_, metric_));
  addChart(tr("Launch map"), new ChartPage(View::launchMap, mapTools_, nullptr));
  addChart(tr("Timeline"), new ChartPage(View::timeline, timelineTools_, nullptr));
  addChart(tr("Roofline"), new ChartPage(View::roofline, nullptr, rooflineMetric_));
  tabs_->add(tr("Warps"), warps_);
  tabs_->add(tr("Table"), new TablePage);
  tabs_->add(tr("Source"), source_);
  tabs_->add(tr("Device"), new DevicePage);

  auto* views = new QVBoxLayout;
  views->setSpacing(8);
  views->addWidget(banner_);
  views->addWidget(notice_);
  views->addWidget(compare_->strip());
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
  connect(&control_, &RunControl::received, this, &MainWindow::receive);
  connect(&control_, &RunControl::failed, this,
          [this](const Message& why) { banner_->showError(toQt(why)); });
  connect(&control_, &RunControl::ended, this, &MainWindow::endRun);
  connect(runBar_, &RunBar::pressed, this, [this] { isRunning() ? cancel() : runForm(RunKind::point); });
  connect(runBar_, &RunBar::sweepPressed, this, [this] { runForm(RunKind::sweep); });
  connect(sideBar_, &SideBar::submitted, this, [this] { runForm(RunKind::point); });
  connect(sideBar_, &SideBar::experimentChanged, this, &MainWindow::followExperiment);
  connect(sideBar_, &SideBar::edited, this, &MainWindow::refresh);
  connect(sweepTools_, &SweepTools::submitted, this, [this] { runForm(RunKind::sweep); });
  connect(mapTools_, &LaunchMapTools::submitted, this, [this] { runForm(RunKind::launch_map); });
  connect(mapTools_, &LaunchMapTools::bestChosen, this, &MainWindow::changeForm);
  connect(timelineTools_, &TimelineTools::changed, this, &MainWindow::refresh);
  connect(warps_, &WarpsPage::viewChanged, this, &MainWindow::followTab);
  connect(warps_, &WarpsPage::traced, this, &MainWindow::offerExports);
  connect(rooflineMetric_, &MetricSwitch::changed, this, &MainWindow::refresh);
  connect(metric_, &MetricSwitch::changed, this, &MainWindow::refresh);
  connect(tabs_, &PageTabs::frontChanged, this, &MainWindow::followTab);
  connect(&redraw_, &QTimer::timeout, this, &MainWindow::refresh);
  connect(files_, &FileCommands::opened, this, &MainWindow::showOpened);
  connect(files_, &FileCommands::recordingOpened, this, &MainWindow::useRecording);
  connect(compare_, &CompareCommands::changed, this, &MainWindow::refresh);
  connect(&control_, &RunControl::received, &compare_->history(), &RunHistory::add);
  connect(&control_, &RunControl::ended, &compare_->history(), &RunHistory::endRun);
  connect(topBar_, &TopBar::themeChosen, this, &MainWindow::useTheme);
}

void MainWindow::addShortcuts() {
  const auto bind = [this](const QKeySequence& keys, const std::function<void()>& act) {
    (new QShortcut(keys, this, act))->setAutoRepeat(false);
  };
  bind(Qt::Key_F5, [this] { runForm(RunKind::point); });
  bind(Qt::Key_F6, [this] { runForm(RunKind::sweep); });
  bind(Qt::Key_F7, [this] { runForm(RunKind::launch_map); });
  bind(Qt::Key_Escape, [this] { isRunning() ? cancel() : banner_->hide(); });
  bind(tr("Ctrl+Down"), [this] { sideBar_->step(1); });
  bind(tr("Ctrl+Up"), [this] { sideBar_->step(-1); });
  bind(tr("Ctrl+Q"), [this] { close(); });
}

bool MainWindow::event(QEvent* event) {
  if (event->type() == QEvent::Close) {
    control_.abandon();
    control_.cancelTest();
  }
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
  load(request, {});
  // The tools hold one sweep, and a request may have several.
  request.sweeps.empty() ? runForm(RunKind::point) : start(request);
}

void MainWindow::showView(View view) {
  if (!isTraced(view)) return tabs_->bringToFront(charts_.at(view));
  warps_->setView(view);
  tabs_->bringToFront(warps_);
}

Figure MainWindow::figure() const {
  return isTraced(view_) ? warps_->figure() : scene().figure();
}

void MainWindow::runForm(RunKind kind) {
  SettingsForm* form = sideBar_->form();
  if (form == nullptr) return;
  const auto refuse = [this](const Message& why) {
    banner_->showError(tr("Nothing was run. %1").arg(toQt(why)));
  };
  const FormCheck& check = form->check();
  if (!check.request) {
    refuse(check.errors.front());
    form->focusError();
    return;
  }
  try {
    start(formRequest(kind));
  } catch (const Error& error) {
    refuse(error.message());
    if (kind != RunKind::sweep) return;
    showView(View::sweep);
    sweepTools_->focusValues();
  }
}

Request MainWindow::formRequest(RunKind kind) const {
  const Request& form = sideBar_->form()->check().request.value();
  if (kind == RunKind::sweep) return sweepTools_->request(*sideBar_->chosen(), form);
  if (kind == RunKind::launch_map) return mapTools_->request(*sideBar_->chosen(), form);
  return form;
}

void MainWindow::start(const Request& request) {
  const Offer* offer = places_->chosen();
  if (offer == nullptr) {
    waiting_ = request;
    return;
  }
  // It would measure nothing, and replace a map that was opened from a file.
  if (kind_of(request) == RunKind::launch_map && machine_ && machine_->no_gpu) {
    banner_->showError(tr("Nothing was run: a launch map needs a GPU. %1").arg(toQt(*machine_->no_gpu)));
    return;
  }
  banner_->hide();
  if (offer->recording) {
    if (request.experiment != sideBar_->experiment()) load(request, {});
    play(request);
    return;
  }
  Request placed = request;
  placed.device = offer->device;
  control_.start(offer->place, placed);
  running_ = placed;
  runningAt_ = offer->place;
  runBar_->showStarting();
  turnTo(kind_of(request));
}

void MainWindow::load(const Request& request, const std::string& title) {
  sideBar_->load(request, title);
  const ExperimentSpec* spec = sideBar_->spec();
  const RunKind kind = kind_of(request);
  if (spec == nullptr || kind == RunKind::point) return;
  if (kind == RunKind::sweep) sweepTools_->load(*spec, request.sweeps.front());
  if (kind == RunKind::launch_map) mapTools_->load(*spec, request.variants.front());
  // Where the user did not narrow the variants, Run should still compare them all.
  if (kind == RunKind::launch_map || request.variants == spec->sweep.variants) {
    Request whole = request;
    whole.variants = resolve(*spec, {}).variants;
    sideBar_->form()->load(whole);
  }
}

void MainWindow::changeForm(const Params& settings) {
  if (sideBar_->form() == nullptr) return;
  const QStringList changed = sideBar_->form()->change(settings);
  runBar_->showLoaded(changed.isEmpty() ? tr("The form has these settings already.")
                                        : tr("Now in the form: %1.").arg(changed.join(", ")));
}

void MainWindow::turnTo(RunKind kind) {
  if (kindShownBy(view_) != kind) view_ = viewFor(kind);
  // Whoever is reading the table or the source can run the form without losing the page.
  if (kind != RunKind::point || qobject_cast<ChartPage*>(tabs_->front()) != nullptr) showView(view_);
  refresh();
}

void MainWindow::cancel() {
  control_.cancel();
  runBar_->showCancelling();
}

void MainWindow::receive(const Event& next) {
  if (const auto* begun = std::get_if<Start>(&next)) places_->learn(runningAt_, begun->machine);
  if (const auto* progress = std::get_if<Progress>(&next)) runBar_->showProgress(*progress);
  if (const auto* measurement = std::get_if<Measurement>(&next)) {
    const bool fault = measurement->status == Status::wrong || measurement->status == Status::failed;
    if (fault && measurement->reason) {
      banner_->showError(tr("%1: %2").arg(toQt(measurement->name(true)), toQt(*measurement->reason)));
    }
  }
  if (!results_.add(next) || redraw_.isActive()) return;
  if (running_.experiment == sideBar_->experiment() && kind_of(running_) == kindShownBy(view_))
    redraw_.start();
}

void MainWindow::endRun() {
  results_.endRun();
  refresh();
}

void MainWindow::showOpened(const RunGroup& runs) {
  const Results& results = runs.back().results;
  const Request& request = results.start.request;
  if (request.experiment == running_.experiment && kind_of(request) == kind_of(running_)) control_.abandon();
  results_.put(results);
  compare_->comparisons().adopt(results_.of(request.experiment, kind_of(request)), runs);
  load(request, results.start.title);
  followExperiment();
  turnTo(kind_of(request));
}

void MainWindow::useTheme() {
  theme_ = applyTheme(topBar_->themeChoice());
  refresh();
}

void MainWindow::followTab() {
  if (const auto* chart = qobject_cast<ChartPage*>(tabs_->front())) view_ = chart->view();
  // A trace follows the form only while it is in front, so behind another page it would go out of date.
  if (isTraced(view_)) view_ = View::times;
  if (tabs_->front() == warps_) view_ = warps_->view();
  replaySoon(Cause::browsing);
  refresh();
}

void MainWindow::followExperiment() {
  const Experiment* experiment = sideBar_->chosen();
  const bool mapped = (experiment != nullptr && has_launch_map(*experiment)) ||
                      !results_.of(sideBar_->experiment(), RunKind::launch_map)->start.request.sweeps.empty();
  if (!mapped && view_ == View::launchMap) view_ = View::times;
  tabs_->setOffered(charts_.at(View::launchMap), mapped);
  tabs_->setOffered(warps_, experiment != nullptr && !warps::traceable(experiment->spec).empty());
  const auto hasFile = [](const VariantSpec& variant) { return !variant.file.empty(); };
  tabs_->setOffered(source_,
                    experiment == nullptr || std::ranges::any_of(experiment->spec.variants, hasFile));
  runBar_->showLoaded({});
  replaySoon(Cause::browsing);
  refresh();
}

std::shared_ptr<const Results> MainWindow::shownResults() const {
  return results_.of(sideBar_->experiment(), kindShownBy(view_));
}

Scene MainWindow::scene() const {
  const auto shown = shownResults();
  const FormCheck check = sideBar_->form() != nullptr ? sideBar_->form()->check() : FormCheck{};
  return {.results = shown,
          .view = view_,
          .metric = (view_ == View::roofline ? rooflineMetric_ : metric_)->chosen(),
          .theme = theme_,
          .running = results_.isGrowing(*shown),
          .focus = view_ == View::timeline ? timelineTools_->focusIn(*shown) : std::nullopt,
          .spec = sideBar_->spec(),
          .machine = machine_,
          .place = places_->chosen() != nullptr ? places_->chosen()->place : Place{},
          .offers = places_->offers(),
          .overlays = compare_->comparisons().overlaysOn(shown),
          .name = compare_->comparisons().nameOf(shown),
          .experiment = sideBar_->chosen(),
          .request = check.request,
          .formError = check.errors.empty() ? std::nullopt : std::optional(check.errors.front())};
}

void MainWindow::refresh() {
  redraw_.stop();
  const Scene now = scene();
  const std::string& title = now.spec != nullptr ? now.spec->title : now.results->start.title;
  setWindowTitle(tr("%1 – Warpglass").arg(toQt(title.empty() ? sideBar_->experiment() : title)));
  compare_->refresh();
  if (!isRunning()) runBar_->showIdle(now.spec != nullptr);
  tabs_->front()->present(now);  // the others catch up when they come to the front
  offerExports();
}

void MainWindow::offerExports() {
  const bool measured = !shownResults()->measurements.empty();
  const auto& traced = warps_->figure().traced;
  files_->setExportable(measured, isTraced(view_) ? traced && !traced->empty() : measured);
}

}  // namespace warpglass::gui
