#include "gui/state/views.hpp"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTableWidget>
#include <QTest>
#include <QTextBrowser>
#include <algorithm>
#include <utility>

#include "experiments/planner.hpp"
#include "gui/charts/chart_view.hpp"
#include "gui/charts/sheet.hpp"
#include "gui/state/sweep_text.hpp"
#include "gui/translation/text.hpp"
#include "gui/widgets/banner.hpp"
#include "model/results_file.hpp"
#include "report/roofline.hpp"
#include "tests/gui/charts/labels.hpp"
#include "tests/gui/window_driver.hpp"
#include "tests/report/constructed.hpp"

using namespace warpglass;
using namespace warpglass::gui;

namespace {

/// Makes up an H100's results for any request. A block of 128 in a grid of 4,096 is the fastest launch.
class PretendRunner : public Runner {
 public:
  Devices devices(const Backend&, const Sink&, const std::stop_token&) override {
    return {machine_.cpu, {*machine_.gpu}};
  }

  void run(const Backend&, const Request& request, const Sink& sink, const std::stop_token&) override {
    Start start{.machine = machine_, .request = request, .title = "Pretend", .unit = "elements"};
    start.machine.ceilings = Ceilings{.dram_rate = 3016e9};
    sink(start);
    std::vector<Params> points{request.params};
    for (const Sweep& sweep : request.sweeps) {
      for (const Params& point : std::exchange(points, {})) {
        for (const Value& value : sweep.values) points.emplace_back(point)[sweep.parameter] = value;
      }
    }
    for (const Params& point : points) {
      for (const std::string& variant : request.variants) {
        if (!variant.starts_with("cpu")) sink(measure(request.experiment, variant, point));
      }
    }
    sink(Finish{});
  }

 private:
  static Measurement measure(const std::string& experiment, const std::string& variant, const Params& point) {
    const bool best = point.contains("block") && point.at("block") == Value(Dim3{128}) &&
                      point.at("grid") == Value(Dim3{4096});
    const double seconds = best ? 1e-4 : 2e-4;
    const Stats stats{seconds, seconds * 0.99, seconds * 1.01, 21};
    return {.experiment = experiment,
            .variant = variant,
            .label = variant,
            .processor = Processor::gpu,
            .role = Role::teaching,
            .params = point,
            .status = Status::verified,
            .notes = {say("noisy", "A long <b>note</b> about " + variant + std::string(150, '.'))},
            .bytes = 1 << 20,
            .seconds = Seconds{stats, stats, stats, stats, stats},
            .launch = Launch{.grid = {65536}, .block = {256}},
            .figures = {{"error_l2", 1.25e-9}, {"error_l2_relative", 3.5e-12}},
            .spans = {{"stream 0", "kernel", variant, 0, seconds}},
            .verdict = say("bound", "The evidence is {bound}.", {{"bound", "launch overhead"}})};
  }

  Machine machine_{.cpu = {.name = "Pretend CPU"}, .gpu = described_gpu("h100")};
};

QString frontTab(WindowDriver& user) {
  const auto* tabs = user.find<QTabBar>("tabs");
  return tabs->tabText(tabs->currentIndex());
}

QString typed(WindowDriver& user, const QString& parameter) {
  return user.find<QLineEdit>("field-" + parameter)->text();
}

void chooseSweep(WindowDriver& user, const QString& parameter) {
  user.chooseTab("Sweep");
  user.pick("sweepParameter", user.find<QComboBox>("sweepParameter")->findData(parameter));
}

/// Clicks across the chart until it reports a point.
std::optional<Measurement> clickAPoint(WindowDriver& user) {
  auto* chart = user.find<ChartView>("chart");
  std::optional<Measurement> clicked;
  const QObject listener;
  QObject::connect(chart, &ChartView::pointClicked, &listener,
                   [&](const Measurement& point) { clicked = point; });
  for (int y = chart->height() / 5; y < chart->height() && !clicked; y += 9) {
    for (int x = 60; x < chart->width() && !clicked; x += 9)
      QTest::mouseClick(chart, Qt::LeftButton, {}, {x, y});
  }
  return clicked;
}

/// Each measurement moves 1 GB. The ridge is at 20 for floats, and 10 for doubles.
Results underRoofs(Results results, double intensity, bool inDouble = false) {
  results.start.machine.ceilings = Ceilings{.dram_rate = 2e12,
                                            .l2_rate = 5e12,
                                            .upload_rate = 50e9,
                                            .download_rate = 50e9,
                                            .float_rate = 40e12,
                                            .double_rate = 20e12};
  for (Measurement& each : results.measurements) {
    each.bytes = 1'000'000'000;
    each.flops = static_cast<Count>(intensity * 1e9);
    each.in_double = inDouble;
  }
  return results;
}

Results ladder(double intensity, bool inDouble = false) {
  using namespace constructed;
  return underRoofs(
      results_of({cpu(16, 100), gpu("Naive", "pinned", 40, 10), gpu("Tuned", "pinned", 25, 0.625)}),
      intensity, inDouble);
}

}  // namespace

/// Sweeps, launch maps, timelines and rooflines in the window.
class ViewsTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;
  Catalogue catalogue_ = standard_catalogue();

 private slots:
  void anExperimentOpensOnItsMainBarsAndTellsWhatAChangeDid() {
    WindowDriver user(makeRunner(standard_catalogue()), parse_backend("recorded:h100"));
    const auto bars = [&] { return contenderCount(user.find<ChartView>("chart")->figure()); };
    WindowDriver::waitUntil([&] { return bars() == 3; });
    user.click("allBars");
    QCOMPARE(bars(), 8U);
    user.press(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier);
    QCOMPARE(bars(), 3U);

    const QPoint tabs = user.find("tabs")->mapTo(&user.window, QPoint());
    user.window.banner().showError("Something went wrong.");
    QCoreApplication::processEvents();
    QCOMPARE(user.find("tabs")->mapTo(&user.window, QPoint()), tabs);

    user.type("block", "32");
    WindowDriver::waitUntil([&] {
      return user.find<ChartView>("chart")->headline().contains("slower with block 32 than with block 256");
    });
    user.chooseTab("Code");
    QVERIFY(user.find<QPlainTextEdit>("hostCode")->toPlainText().contains("block(32)"));
  }

  void initTestCase() { isolateSettings(folder_); }

  void oneClickRunsEachDefaultSweep() {
    WindowDriver user(std::make_unique<PretendRunner>());
    for (const Experiment& experiment : catalogue_.experiments) {
      user.chooseExperiment(toQt(experiment.spec.id));
      user.chooseTab("Times");
      user.click("sweep");
      user.waitForEnd();
      QCOMPARE(frontTab(user), "Sweep");
      QVERIFY(user.results().start.request == default_sweep(experiment, resolve(experiment.spec, {})));
    }
  }

  void everySuggestionIsASweepThatCanRun() {
    for (const Experiment& experiment : catalogue_.experiments) {
      for (const ParameterSpec& parameter : experiment.spec.parameters) {
        Request request = resolve(experiment.spec, {});
        request.sweeps = {parse_sweep(parameter, suggestSweep(experiment.spec, parameter))};
        const Sweep& sweep = request.sweeps[0];
        QVERIFY2(sweep.values.size() >= 2 && sweep.values.size() <= 20, parameter.id.c_str());
        QVERIFY2(parse_sweep(parameter, spellSweep(parameter, sweep)) == sweep, parameter.id.c_str());
        check_request(experiment, request, {.gpu = described_gpu("h100")});
      }
    }
  }

  void checksTheValuesAsTheyAreTyped() {
    StagedRunner::Stage stage;
    WindowDriver user(stage);
    user.chooseTab("Sweep");
    user.type("sweep", "1K..4K");
    QCOMPARE(user.text("sweepRemark"), "3 points, from 1,024 to 4,096");
    user.type("sweep", "4K..1K");
    QVERIFY(user.text("sweepRemark").contains("backwards"));

    user.chooseTab("Times");
    user.press(Qt::Key_F6);
    QVERIFY(!user.window.session().runs().isRunning());
    QVERIFY(user.text("bannerText").contains("backwards"));
    QVERIFY(user.find("field-sweep")->hasFocus());

    chooseSweep(user, "precision");
    QCOMPARE(typed(user, "sweep"), "float,double");
    user.chooseExperiment("matrix-add");
    user.chooseExperiment("vector-add");
    QCOMPARE(typed(user, "sweep"), "float,double");
    chooseSweep(user, "size");
    QCOMPARE(typed(user, "sweep"), "4K..1K");
  }

  void aSweepGrowsOnScreenAndLeavesTheTimesAlone() {
    StagedRunner::Stage stage;
    WindowDriver user(stage);
    user.type("size", "1000");
    user.run();
    const Results point = user.results();

    user.chooseTab("Sweep");
    user.type("sweep", "2K,4K");
    stage.hold = true;
    user.press(Qt::Key_Return);
    const auto* chart = user.find<ChartView>("chart");
    user.waitUntil([&] { return !chart->figure().results.measurements.empty(); });
    QVERIFY(chart->figure().running && chart->figure().view == View::sweep);
    user.press(Qt::Key_Escape);
    user.waitForEnd();
    const Results swept = user.results();

    user.chooseTab("Table");
    QCOMPARE(user.find<QTableWidget>("table")->rowCount(), std::ssize(swept.measurements));
    user.click("saveButton");
    user.answerPicker(folder_.filePath("swept"));
    QVERIFY(load_results(toPath(folder_.filePath("swept.jsonl"))) == swept);
    user.chooseTab("Times");
    QVERIFY(user.find<ChartView>("chart")->figure().results == point);

    user.chooseExperiment("matrix-add");
    user.window.openFiles({folder_.filePath("swept.jsonl")});
    QCOMPARE(frontTab(user), "Sweep");
    QCOMPARE(typed(user, "sweep"), "2K,4K");
    user.run();
    QCOMPARE(frontTab(user), "Times");
    QVERIFY(user.results().start.request.variants == point.start.request.variants);
  }

  void clickingASweptPointLoadsItsSettings() {
    WindowDriver user(std::make_unique<PretendRunner>());
    user.chooseTab("Sweep");
    user.type("sweep", "1K..8K");
    user.click("startSweep");
    user.waitForEnd();
    const Measurement point = clickAPoint(user).value();
    QCOMPARE(typed(user, "size"), toQt(format_value_short(point.params.at("size"))));
    QVERIFY(user.text("loaded").contains("Size " + typed(user, "size")));
  }

  void mapsTheChosenKernelAndUsesItsBestLaunch() {
    WindowDriver user(std::make_unique<PretendRunner>());
    user.chooseTab("Launch map");
    QVERIFY(!user.find("useBest")->isEnabled());
    user.pick("mapKernel", 0);
    user.click("startMap");
    user.waitForEnd();
    QVERIFY(user.results().start.request.variants == std::vector<std::string>{"per-element"});
    user.click("useBest");
    QCOMPARE(typed(user, "block") + ' ' + typed(user, "grid"), "128 4K");
    QCOMPARE(user.find<QComboBox>("field-memory")->currentData().toString(), "pageable");
    // That grid is too small for the kernels with no loop, which is no mistake of the user's.
    QCOMPARE(user.text("error-grid"), "");
    QVERIFY(user.text("warning-grid").contains("will be skipped"));

    const Measurement cell = clickAPoint(user).value();
    QCOMPARE(typed(user, "block"), toQt(format_value_short(cell.params.at("block"))));
    QCOMPARE(typed(user, "grid"), toQt(format_value_short(cell.params.at("grid"))));
  }

  void hidesTheLaunchMapWhereThereIsNone() {
    WindowDriver user(std::make_unique<PretendRunner>());
    user.press(Qt::Key_F7);
    user.waitForEnd();
    QCOMPARE(frontTab(user), "Launch map");
    user.chooseExperiment("gemv-streams");
    const auto* tabs = user.find<QTabBar>("tabs");
    QVERIFY(!tabs->isTabVisible(2));
    QVERIFY(tabs->rect().contains(tabs->tabRect(4)));
    user.press(Qt::Key_3, Qt::ControlModifier);
    QCOMPARE(frontTab(user), "Times");
    user.press(Qt::Key_F7);
    QVERIFY(user.text("bannerText").contains("launch map needs"));
  }

  void saysWhatItDoesWithNoGpu() {
    StagedRunner::Stage stage;
    WindowDriver user(stage);
    user.press(Qt::Key_F7);
    QVERIFY(!user.window.session().runs().isRunning());
    QVERIFY(user.text("bannerText").contains("needs a GPU"));

    user.chooseTab("Code");
    user.chooseExperiment("transfer");
    QVERIFY(user.find<QPlainTextEdit>("hostCode")->toPlainText().contains("cudaMemcpy"));
    QVERIFY(!user.visible("source"));  // it runs no kernel
    user.chooseTab("Times");
    QCOMPARE(user.find<QComboBox>("field-memory")->count(), 3);
    user.run();
    QVERIFY(user.text("noGpu").contains("Choose a recording"));
    user.chooseExperiment("vector-add");

    const Experiment& experiment = catalogue_.find("vector-add");
    if (!plan(experiment, resolve(experiment.spec, {}), {.gpu = described_gpu("h100")}).occupancy) {
      QSKIP("Occupancy needs ptxas's report on this kernel file, which has changed.");
    }
    user.type("block", "32");
    QVERIFY2(user.text("plan").contains("Theoretical occupancy 50% on an H100, limited by blocks"),
             qPrintable(user.text("plan")));
  }

  void theToolsShowARequestThatCannotRun() {
    StagedRunner::Stage stage;
    WindowDriver user(stage);
    user.chooseTab("Launch map");
    const auto* kernel = user.find<QComboBox>("mapKernel");
    QVERIFY(kernel->currentData() != "per-element");
    const Experiment& experiment = catalogue_.find("vector-add");
    user.window.session().explore(launch_map(experiment, resolve(experiment.spec, {}), "per-element"),
                                  View::launchMap, Metric::kernel);
    QVERIFY(user.text("bannerText").contains("needs a GPU"));
    QCOMPARE(kernel->currentData(), "per-element");
  }

  void showsTheChosenTimelineRunAfterRun() {
    WindowDriver user(std::make_unique<PretendRunner>());
    user.chooseTab("Timeline");
    QVERIFY(!user.visible("timelineChoice"));
    user.run();
    QCOMPARE(frontTab(user), "Timeline");
    user.pick("timelineChoice", 2);
    QVERIFY(user.find<ChartView>("chart")->figure().focus == 2U);
    user.run();
    QVERIFY(user.window.session().figure().focus == 2U);
    QCOMPARE(user.find<QComboBox>("timelineChoice")->currentIndex(), 2);
  }

  void theTableFitsAndExplainsTheCurrentRow() {
    WindowDriver user(std::make_unique<PretendRunner>());
    user.click("sweep");
    user.waitForEnd();
    user.chooseTab("Table");
    auto* table = user.find<QTableWidget>("table");
    QCOMPARE(user.window.width(), 1366);
    QVERIFY(table->horizontalHeader()->length() <= table->viewport()->width());
    table->setFocus();
    user.press(Qt::Key_Down);
    const QString details = user.find<QTextBrowser>("details")->toPlainText();
    QVERIFY(details.contains("The evidence is launch overhead."));
    QVERIFY(details.contains("<b>note</b> about " + toQt(user.results().measurements.at(1).variant)));
    QVERIFY(details.contains("Relative"));

    user.chooseTab("Device");
    QVERIFY(user.find<QTextBrowser>("device")->toPlainText().contains("90% of the peak"));
  }

  void theRooflineNamesTheRoofAndTheShares() {
    const auto title = [](const Results& results, Measure measure = Measure::kernel) {
      return toQt(Roofline(results, measure).headline.title);
    };
    const QString shares = " bounds this work: “Tuned” reaches 80% of that roof, and “Naive” ";
    QCOMPARE(title(ladder(0.25)), "DRAM" + shares + "5%");
    QCOMPARE(title(ladder(0)), "DRAM" + shares + "5%");
    QCOMPARE(title(ladder(0.25), Measure::end_to_end), "PCIe one way" + shares + "50%");
    QVERIFY(title(ladder(24)).startsWith("Float arithmetic bounds this work: “Tuned” reaches 96%"));
    QVERIFY(title(ladder(12, true)).startsWith("Double arithmetic bounds this work: “Tuned” reaches 96%"));

    Results results = ladder(0.25);
    QVERIFY(!Roofline(results, Measure::kernel).points.front().roof);  // the CPU's
    results.measurements.back().seconds->kernel = constructed::around(0.25);
    QVERIFY(title(results).startsWith("L2 cache bounds this work: “Tuned” reaches 80%"));
    results.measurements.pop_back();
    QCOMPARE(title(results), "The roof is DRAM, and “Naive” reaches only 5% of it");
    results.start.machine.ceilings.reset();
    QVERIFY(title(results).contains("no measured ceilings"));
    results.start.machine.gpu.reset();
    QVERIFY(title(results).contains("this run had none"));
  }

  void theRooflineLabelsEveryPointAndCutsNone() {
    const Results crowd = constructed::memory_modes_of({"Plain", "<b>&", "Tuned"});
    for (const double intensity : {0.0, 0.08, 341.0}) {
      for (const Results& results : {ladder(intensity), underRoofs(crowd, intensity), crowd}) {
        const Figure figure{.results = results,
                            .view = View::roofline,
                            .overlays = {{ladder(intensity), "before"}},
                            .name = "now"};
        for (const QSize size : {QSize(1366, 768), QSize(480, 280)}) {
          const Sheet sheet(figure, size, 0.85);
          const auto& labels = sheet.drawing().labels();
          for (const Measurement& each : results.measurements) {
            QVERIFY(std::ranges::any_of(labels, [&](const Drawing::Label& label) {
              return label.text.startsWith(toQt(each.name())) && label.text.endsWith("(now)");
            }));
          }
          QCOMPARE(clashIn(sheet), "");
        }
      }
    }
  }

  void hoveringOnTheRooflineGivesTheShare() {
    const Sheet sheet({ladder(0.25), View::roofline, Metric::kernel}, {1040, 600});
    const auto& labels = sheet.drawing().labels();
    const auto label = std::ranges::find(labels, "GPU, Tuned", &Drawing::Label::text);
    QVERIFY(label != labels.end());
    const QStringList details = sheet.detailsAt(label->box.center() * 1040 / sheet.page().width());
    QCOMPARE(details.value(1), "400 GFLOP/s, at 0.250 operations a byte");
    QVERIFY(details.value(2).startsWith("80% of its roof: DRAM"));
  }

  void aViewAsksForTheRunThatFillsIt() {
    const Experiment& experiment = catalogue_.find("matrix-add");
    const Request plain = resolve(experiment.spec, {});
    QVERIFY(requestFor(parseView("sweep"), experiment, plain) == default_sweep(experiment, plain));
    QVERIFY(requestFor(parseView("launch-map"), experiment, plain) == launch_map(experiment, plain));
    QVERIFY(requestFor(parseView("roofline"), experiment, plain) == plain);
    QVERIFY(requestFor(parseView("timeline"), experiment, plain) == plain);
  }
};

QTEST_MAIN(ViewsTest)
#include "views_test.moc"
