#include "gui/main_window/view_area.hpp"

#include <QBoxLayout>

#include "gui/editor/arguments_page.hpp"
#include "gui/main_window/recording_notice.hpp"
#include "gui/views/chart_page.hpp"
#include "gui/views/device_page.hpp"
#include "gui/views/launch_map_tools.hpp"
#include "gui/views/metric_switch.hpp"
#include "gui/views/page_tabs.hpp"
#include "gui/views/source_page.hpp"
#include "gui/views/sweep_tools.hpp"
#include "gui/views/table_page.hpp"
#include "gui/views/timeline_tools.hpp"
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
  auto* source = new SourcePage;
  const auto addChart = [this](const QString& title, ChartPage* page) {
    tabs_->add(nameOf(page->view()), title, page);
    connect(page, &ChartPage::pointClicked, this,
            [this](const Measurement& point) { session_.changeForm(point.params); });
  };
  addChart(tr("Times"), new ChartPage(View::times, nullptr, metric_));
  addChart(tr("Sweep"), new ChartPage(View::sweep, sweepTools, metric_));
  addChart(tr("Launch map"), new ChartPage(View::launchMap, mapTools, nullptr));
  addChart(tr("Timeline"), new ChartPage(View::timeline, new TimelineTools(views), nullptr));
  addChart(tr("Roofline"), new ChartPage(View::roofline, nullptr, rooflineMetric_));
  tabs_->add("warps", tr("Warps"), new WarpsPage(session.tracer(), views));
  tabs_->add("table", tr("Table"), new TablePage);
  tabs_->add("source", tr("Source"), source);
  tabs_->add("device", tr("Device"), new DevicePage);
  tabs_->add("arguments", tr("Arguments"), new ArgumentsPage(session.work().editor));
  // With large text, a tight row of tools is better than a window that is wider than the screen.
  constexpr int narrowest = 380;
  if (session.preferences().zoomPercent > 100) tabs_->setMinimumWidth(narrowest);

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(8);
  column->addWidget(banner);
  column->addWidget(makeRecordingNotice());
  column->addWidget(strip);
  column->addWidget(tabs_, 1);

  connect(tabs_, &PageTabs::chosen, this, [&views](const QString& name) {
    name == "warps" ? views.showView(views.tracedView()) : views.showTab(name);
  });
  connect(metric_, &MetricSwitch::changed, this,
          [this, &views] { views.setMetric(View::times, metric_->chosen()); });
  connect(rooflineMetric_, &MetricSwitch::changed, this,
          [this, &views] { views.setMetric(View::roofline, rooflineMetric_->chosen()); });
  connect(sweepTools, &SweepTools::submitted, this, [this] { session_.runs().runForm(RunKind::sweep); });
  connect(mapTools, &LaunchMapTools::submitted, this,
          [this] { session_.runs().runForm(RunKind::launch_map); });
  connect(mapTools, &LaunchMapTools::bestChosen, &session, &Session::changeForm);
  connect(source, &SourcePage::copyWanted, &session.work().editor, &EditorState::editCopy);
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
  for (const auto& [choice, view] : {std::pair(metric_, View::times), {rooflineMetric_, View::roofline}}) {
    const QSignalBlocker quiet(choice);
    choice->choose(views.metric(view));
  }
  tabs_->present(isTraced(scene.view) ? "warps" : views.tab(),
                 [&views](const QString& name) { return views.isOffered(name); });
  tabs_->front()->present(scene);  // the others catch up when they come to the front
}

}  // namespace warpglass::gui
