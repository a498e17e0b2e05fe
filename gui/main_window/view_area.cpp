#include "gui/main_window/view_area.hpp"

#include <QBoxLayout>

#include "gui/editor/arguments_page.hpp"
#include "gui/editor/program_page.hpp"
#include "gui/main_window/recording_notice.hpp"
#include "gui/views/chart_page.hpp"
#include "gui/views/device_page.hpp"
#include "gui/views/launch_map_tools.hpp"
#include "gui/views/metric_switch.hpp"
#include "gui/views/page_tabs.hpp"
#include "gui/views/roofline_tools.hpp"
#include "gui/views/source_page.hpp"
#include "gui/views/sweep_tools.hpp"
#include "gui/views/table_page.hpp"
#include "gui/views/timeline_tools.hpp"
#include "gui/views/times_tools.hpp"
#include "gui/views/warps_page.hpp"

namespace warpglass::gui {

ViewArea::ViewArea(Session& session, QWidget* banner, QWidget* strip)
    : session_(session),
      tabs_(new PageTabs),
      metric_(new MetricSwitch(Metric::endToEnd)),
      rooflineMetric_(new MetricSwitch(Metric::kernel, false)) {
  ViewState& views = session.work().views;
  auto* sweepTools = new SweepTools(views);
  auto* mapTools = new LaunchMapTools(views);
  auto* code = new SourcePage;
  auto* sweep = new ChartPage(View::sweep, sweepTools, metric_);
  auto* traces = new WarpsPage(session.tracer(), views);
  using enum PageTabs::Group;
  const auto addChart = [this](PageTabs::Group group, const QString& title, ChartPage* page, int digit) {
    tabs_->add(group, nameOf(page->view()), title, page, digit);
    connect(page, &ChartPage::pointClicked, this,
            [this](const Measurement& point) { session_.changeForm(point.params); });
  };
  addChart(measure, tr("Times"), new ChartPage(View::times, new TimesTools(views), metric_), 1);
  addChart(measure, tr("Sweep"), sweep, 2);
  addChart(measure, tr("Launch map"), new ChartPage(View::launchMap, mapTools, nullptr), 3);
  addChart(measure, tr("Timeline"), new ChartPage(View::timeline, new TimelineTools(views), nullptr), 4);
  tabs_->add(measure, "table", tr("Table"), new TablePage, 7);
  tabs_->add(explain, "why", tr("Why"), traces);
  tabs_->add(explain, "warps", tr("Warps"), traces, 6);
  tabs_->add(explain, "sharing", tr("Sharing"), traces);
  tabs_->add(explain, "coverage", tr("Coverage"), traces);
  tabs_->add(explain, "multiprocessors", tr("Multiprocessors"), traces);
  addChart(explain, tr("Roofline"), new ChartPage(View::roofline, new RooflineTools(views), rooflineMetric_),
           5);
  tabs_->add(source, "program", tr("Program"), new ProgramPage(session.work().editor, views));
  tabs_->add(source, "source", tr("Code"), code, 8);
  tabs_->add(source, "arguments", tr("Arguments"), new ArgumentsPage(session.work().editor));
  tabs_->add(none, "device", tr("Device"), new DevicePage, 9);

  // With large text, a tight row of tools is better than a window that is wider than the screen.
  constexpr int narrowest = 380;
  if (session.preferences().zoomPercent > 100) tabs_->setMinimumWidth(narrowest);

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(8);
  column->addWidget(tabs_, 1);
  // Beneath the views, whose controls are all at the top, so that none of those moves when these come and go.
  column->addWidget(strip);
  column->addWidget(makeRecordingNotice());
  column->addWidget(banner);

  connect(tabs_, &PageTabs::chosen, &views, &ViewState::showTab);
  const auto zoomTo = [this, &views](std::optional<Zoom> zoom) {
    views.zoomTo(*session_.work().shownResults(), zoom);
  };
  connect(sweep, &ChartPage::zoomChosen, this, zoomTo);
  connect(sweepTools, &SweepTools::zoomedOut, this, [zoomTo] { zoomTo(std::nullopt); });
  connect(metric_, &MetricSwitch::changed, this,
          [this, &views] { views.setMetric(View::times, metric_->chosen()); });
  connect(rooflineMetric_, &MetricSwitch::changed, this,
          [this, &views] { views.setMetric(View::roofline, rooflineMetric_->chosen()); });
  connect(sweepTools, &SweepTools::submitted, this, [this] { session_.runs().runForm(RunKind::sweep); });
  connect(mapTools, &LaunchMapTools::submitted, this,
          [this] { session_.runs().runForm(RunKind::launch_map); });
  connect(mapTools, &LaunchMapTools::bestChosen, &session, &Session::changeForm);
  connect(code, &SourcePage::saveChosen, this, &ViewArea::programChosen);
  connect(code, &SourcePage::copyWanted, &session.work().editor, &EditorState::editCopy);
  connect(&session.runs(), &Runs::refused, sweepTools, [sweepTools](bool inSweep) {
    if (inSweep) sweepTools->focusValues();
  });
}

QWidget* ViewArea::makeRecordingNotice() {
  auto* notice = new RecordingNotice;
  Workspace& work = session_.work();
  const Replay* replay = &session_.replay();
  connect(replay, &Replay::cleared, notice, &QWidget::hide);
  connect(replay, &Replay::keptFile, notice, &RecordingNotice::showKept);
  connect(replay, &Replay::missing, notice,
          [notice, &work](const Request& asked, const std::optional<Request>& nearest) {
            notice->showMissing(*work.forms.spec(), asked, nearest);
          });
  connect(notice, &RecordingNotice::nearestChosen, this, [this, &work](const Request& nearest) {
    work.load(nearest);
    session_.runs().start(nearest);
  });
  connect(notice, &RecordingNotice::runHereChosen, this, [this, &work](const Request& asked) {
    work.backends.useThisComputer();
    session_.runs().start(asked);
  });
  return notice;
}

void ViewArea::present(const Scene& scene) {
  const ViewState& views = session_.work().views;
  MetricSwitch* choice = scene.view == View::roofline ? rooflineMetric_ : metric_;
  const QSignalBlocker quiet(choice);
  choice->choose(scene.metric);
  tabs_->present(views.tab(), [&views](const QString& name) { return views.isOffered(name); });
  tabs_->front()->present(scene);  // the others catch up when they come to the front
}

}  // namespace warpglass::gui
