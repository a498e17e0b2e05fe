#include <QComboBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTableWidget>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>
#include <algorithm>

#include "cuda/kernel_file.hpp"
#include "gui/charts/chart_view.hpp"
#include "gui/charts/coverage_plot.hpp"
#include "gui/translation/text.hpp"
#include "gui/views/code_view.hpp"
#include "model/results_file.hpp"
#include "report/table.hpp"
#include "tests/gui/window_driver.hpp"

using namespace warpglass;
using namespace warpglass::gui;

namespace {

Count sizeOf(const Results& results) {
  return param<Size>(results.start.request.params, "size").elements();
}

/// Every way in which a run on a GPU falls short, in words.
QString shortfalls(const ExperimentSpec& spec, const Results& results) {
  QStringList found;
  if (!results.complete()) found << "the run did not complete";
  for (const Measurement& each : results.measurements) {
    if (each.status != Status::wrong && each.status != Status::failed) continue;
    found << toQt(each.name(true)) + ": " + toQt(each.reason.value_or(Message{}));
  }
  for (const VariantSpec& variant : spec.variants) {
    const bool verified = std::ranges::any_of(results.measurements, [&](const Measurement& each) {
      return each.variant == variant.id && each.status == Status::verified;
    });
    if (variant.processor() == Processor::gpu && !verified) found << toQt(variant.id) + " never verified";
  }
  return found.isEmpty() ? QString() : toQt(spec.id) + ": " + found.join("; ");
}

}  // namespace

class WindowTest : public QObject {
  Q_OBJECT

  QTemporaryDir settings_;

 private slots:
  void initTestCase() { isolateSettings(settings_); }

  void echoesWhatWasTyped() {
    StagedRunner::Stage stage;
    WindowDriver user(stage);
    user.type("size", "2^24");
    user.type("block", "256");
    QCOMPARE(user.text("echo-size"), "= 16,777,216");
    QCOMPARE(user.text("echo-grid"), "(65,536)");
    QVERIFY(user.text("plan").startsWith("“Thread per element”: 16,777,216 threads, none idle"));

    user.type("size", "257");
    QCOMPARE(user.text("echo-size"), "");
    QVERIFY(user.text("plan").contains(": 512 threads, 255 idle"));
    user.type("block", "100");
    QVERIFY(user.text("planNotes").contains("28"));
  }

  void showsEachErrorBesideItsFieldAndLosesNothing() {
    StagedRunner::Stage stage;
    WindowDriver user(stage);
    user.type("size", "1000");
    user.run();
    const Results before = user.results();

    user.type("block", "33x32");
    QVERIFY(user.text("error-block").contains("1,056"));
    QCOMPARE(user.text("error-size"), "");
    user.type("size", "abc");
    QVERIFY(user.text("error-size").contains("abc"));

    user.click("run");
    QVERIFY(!user.window.session().runs().isRunning());
    QVERIFY(user.find("field-size")->hasFocus());
    QCOMPARE(user.find<QLineEdit>("field-size")->text(), "abc");
    QVERIFY(user.results() == before);

    user.type("size", "1000");
    user.type("block", "64");
    QCOMPARE(user.text("error-size") + user.text("error-block"), "");
  }

  void presetsFillTheFormUntilItIsEdited() {
    StagedRunner::Stage stage;
    WindowDriver user(stage);
    user.chooseExperiment("matrix-add");
    user.pick("preset", "classic");
    QCOMPARE(user.find<QLineEdit>("field-size")->text(), "1043x1041");
    user.type("size", "64");
    QCOMPARE(user.text("echo-size"), "= 64x64");
    QCOMPARE(user.find<QComboBox>("field-preset")->currentIndex(), -1);
  }

  void aPresetsOwnVariantsLeaveWithIt() {
    StagedRunner::Stage stage;
    WindowDriver user(stage);
    user.click("more");
    const auto ticked = [&](const QString& id) {
      return user.find<QAbstractButton>("variant-" + id)->isChecked();
    };
    user.pick("preset", "opening");
    QVERIFY(ticked("one-thread") && !ticked("tuned"));
    user.pick("preset", "default");
    QVERIFY(!ticked("one-thread") && ticked("tuned"));
  }

  void saysBesideTheBlockWhichVariantsItSkips() {
    StagedRunner::Stage stage;
    WindowDriver user(stage);
    user.chooseExperiment("matmul");
    QCOMPARE(user.text("warning-block"), "");
    user.type("block", "32x8");
    const QString warning = user.text("warning-block");
    QVERIFY2(warning.contains("“Shared tiles”") && warning.contains("16x16") && !warning.contains("Naive"),
             qPrintable(warning));
    QCOMPARE(user.text("error-block"), "");
  }

  void everyExperimentAndItsFieldsFitASmallScreen() {
    StagedRunner::Stage stage;
    WindowDriver user(stage);
    user.window.resize(1024, 736);
    for (const Experiment& experiment : standard_catalogue().experiments) {
      user.chooseExperiment(toQt(experiment.spec.id));
      QCoreApplication::processEvents();
      QCOMPARE(user.find<QListWidget>("experiments")->verticalScrollBar()->maximum(), 0);
      for (const ParameterSpec& parameter : experiment.spec.parameters) {
        if (parameter.advanced) continue;
        const QWidget* field = user.find("field-" + toQt(parameter.id));
        QCOMPARE(field->visibleRegion().boundingRect(), field->rect());
      }
    }
  }

  void runsOnlyTheChosenVariants() {
    StagedRunner::Stage stage;
    WindowDriver user(stage);
    user.type("size", "1000");
    QVERIFY(!user.visible("variant-cpu-serial"));
    user.click("more");
    const Catalogue catalogue = standard_catalogue();
    for (const VariantSpec& variant : catalogue.find("vector-add").spec.variants) {
      if (!variant.on_request) user.click("variant-" + toQt(variant.id));
    }
    QVERIFY(user.text("formError").contains("at least one variant"));

    user.click("variant-cpu-serial");
    user.type("seed", "7");
    user.press(Qt::Key_Return);
    user.waitForEnd();
    const Results results = user.results();
    QCOMPARE(results.measurements.size(), 1U);
    QVERIFY(results.measurements[0].status == Status::verified);
    QCOMPARE(results.start.request.seed, 7);
  }

  void measuresTheCpuAndSaysWhyThereIsNoGpu() {
    StagedRunner::Stage stage;
    WindowDriver user(stage);
    auto* chart = user.find<ChartView>("chart");
    QVERIFY(chart->headline().contains("F5"));
    QVERIFY(user.text("noGpu").contains("The stage has no GPU."));

    user.type("size", "1000");
    user.press(Qt::Key_F5);
    user.waitForEnd();
    QVERIFY(chart->figure().results.complete());
    QVERIFY(chart->headline().contains("CPU"));
    user.click("metric-bandwidth");
    QVERIFY(chart->figure().metric == Metric::bandwidth);
    user.press(Qt::Key_M, Qt::ControlModifier);
    QVERIFY(chart->figure().metric == Metric::endToEnd);
  }

  void cancelKeepsWhatWasMeasured() {
    StagedRunner::Stage stage{.hold = true};
    WindowDriver user(stage);
    user.type("size", "1000");
    user.click("run");
    user.waitUntil([&] { return !user.results().measurements.empty(); });
    QVERIFY(user.find<QPushButton>("run")->text().startsWith("Cancel"));
    QVERIFY(user.visible("progress"));
    QVERIFY(user.window.session().figure().running);

    user.press(Qt::Key_Escape);
    user.waitForEnd();
    QVERIFY(user.results().finish.value().cancelled);
    QVERIFY(user.results().measurements.at(0).status == Status::verified);
    QVERIFY(user.find<QPushButton>("run")->text().startsWith("Run"));
    QVERIFY(!user.visible("progress"));
  }

  void dropsTheEventsOfASupersededRun() {
    StagedRunner::Stage stage{.hold = true};
    WindowDriver user(stage);
    user.type("size", "1000");
    user.click("run");
    user.waitUntil([&] { return !user.results().measurements.empty(); });

    // Had the old run's end got through, the window would go idle before the new run's results came.
    user.type("size", "2000");
    stage.hold = true;
    user.press(Qt::Key_F5);
    user.waitUntil([&] { return sizeOf(user.results()) == 2000; });
    QVERIFY(user.window.session().runs().isRunning());
    QCOMPARE(stage.stopsSeen.load(), 1);
    QCOMPARE(user.results().measurements.size(), 1U);
  }

  void closingStopsTheRun() {
    StagedRunner::Stage stage{.hold = true};
    WindowDriver user(stage);
    user.type("size", "1000");
    user.click("run");
    user.waitUntil([&] { return !user.results().measurements.empty(); });
    user.press(Qt::Key_Q, Qt::ControlModifier);
    QVERIFY(!user.window.isVisible());
    user.waitUntil([&] { return stage.stopsSeen == 1; });
  }

  void aRefusedRunShowsInTheBannerAndLosesNothing() {
    StagedRunner::Stage stage;
    WindowDriver user(stage);
    user.type("size", "1000");
    user.run();
    const Results before = user.results();
    stage.refuse = true;
    user.run();
    QCOMPARE(user.text("bannerText"), "The stage <i>refuses</i>.");
    QCOMPARE(user.find<QLabel>("bannerText")->textFormat(), Qt::PlainText);
    QVERIFY(user.results() == before);
    user.press(Qt::Key_Escape);
    QVERIFY(!user.visible("banner"));
  }

  void eachExperimentKeepsItsSettingsAndResults() {
    StagedRunner::Stage stage;
    WindowDriver user(stage);
    user.type("size", "1e3");
    user.click("run");
    user.press(Qt::Key_Down, Qt::ControlModifier);
    user.waitForEnd();
    QVERIFY(user.visible("form-matrix-add"));
    QVERIFY(user.results().measurements.empty());

    user.chooseExperiment("vector-add");
    QCOMPARE(user.find<QLineEdit>("field-size")->text(), "1e3");
    QVERIFY(user.results().complete());
    QCOMPARE(sizeOf(user.results()), 1000);
  }

  void tableSortsByValue() {
    StagedRunner::Stage stage;
    WindowDriver user(stage);
    user.chooseTab("Table");
    QVERIFY(user.text("tableEmpty").contains("F5"));
    user.type("size", "1000");
    user.run();

    Results results = user.results();
    const Measurement measured = results.measurements.at(0);
    results.measurements.clear();
    for (const double seconds : {2e-3, 900e-6, 10e-3}) {
      results.measurements.emplace_back(measured).seconds->total = {seconds, seconds, seconds, 5};
    }
    save_results(toPath(settings_.filePath("sort.jsonl")), results);
    user.window.openFiles({settings_.filePath("sort.jsonl")});

    auto* table = user.find<QTableWidget>("table");
    const int column = table->findItems("900 µs", Qt::MatchExactly).at(0)->column();
    QCOMPARE(table->item(0, column)->text(), "2.00 ms");
    QHeaderView* header = table->horizontalHeader();
    QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                      {header->sectionViewportPosition(column) + 20, 8});
    QCOMPARE(table->item(0, column)->text(), "900 µs");
    QCOMPARE(table->item(2, column)->text(), "10.0 ms");
    table->setCurrentCell(0, column);
    table->setFocus();
    user.press(Qt::Key_Return);
    QCOMPARE(table->item(0, column)->text(), "10.0 ms");
  }

  void sourceGoesToEachVariantsKernel() {
    StagedRunner::Stage stage;
    WindowDriver user(stage);
    for (const Experiment& experiment : standard_catalogue().experiments) {
      user.chooseExperiment(toQt(experiment.spec.id));
      user.press(Qt::Key_8, Qt::ControlModifier);
      for (const VariantSpec& variant : experiment.spec.variants) {
        if (variant.file.empty()) continue;
        user.pick("sourceVariant", user.find<QComboBox>("sourceVariant")->findData(toQt(variant.id)));
        auto* code = user.find<QPlainTextEdit>("source");
        QCOMPARE(code->toPlainText(), toQt(find_kernel_file(variant.file)->source));
        const QTextBlock line = code->textCursor().block();
        QVERIFY2((line.text() + line.next().text()).contains(toQt(variant.kernel) + '('), variant.id.c_str());
        QVERIFY(code->viewport()->rect().contains(code->cursorRect()));
      }
    }
  }

  void sourceMarginFollowsTheForm() {
    StagedRunner::Stage stage;
    WindowDriver user(stage);
    user.chooseExperiment("matrix-add");
    user.chooseTab("Code");
    const auto choose = [&](const char* id) {
      user.pick("sourceVariant", user.find<QComboBox>("sourceVariant")->findData(id));
    };
    const auto* code = user.find<CodeView>("source");
    const auto waitForTag = [&](const QString& text, bool warns) {
      user.waitUntil([&] {
        if (code->marks().size() != 1) return false;
        const auto& [line, mark] = *code->marks().begin();
        return code->document()->findBlockByNumber(line - 1).text().contains("c[i] =") &&
               mark.tags.at(0).text == text && mark.tags.at(0).warns == warns;
      });
    };
    choose("stride-2d");
    waitForTag("4 sectors", false);
    QVERIFY(user.text("sourceTrace").startsWith("Traced"));
    user.type("block", "1x32");
    waitForTag("32 sectors", true);
    QCOMPARE(code->marks().begin()->second.details.size(), 2);
    choose("tuned");
    QVERIFY(code->marks().empty());
    QVERIFY(user.text("sourceTrace").contains("no margin"));
  }

  void coverageShowsOneMissedElementAmongAMillion() {
    const Experiment experiment = standard_catalogue().find("matrix-add");
    const Request request = resolve(experiment.spec, {"matrix-add", "", {{"size", "1043x1041"}}});
    explain::CoverageMap map = explain::trace_coverage({experiment, request, "stride-2d"});
    const auto missedPixels = [&] {
      const auto plot = makeCoveragePlot({map}, Theme::light(), false);
      Drawing drawing;
      QImage image(900, 400, QImage::Format_RGB32);
      image.fill(Qt::white);
      if (!plot->arrange(image.rect(), drawing) || !plot->detailsAt({50, 200}).join(' ').contains("lane"))
        return -1;
      QPainter painter(&image);
      plot->paint(painter);
      drawing.paint(painter);
      const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
      return static_cast<int>(
          std::count(pixels, pixels + image.sizeInBytes() / 4, plot->captions().legend.at(1).color.rgb()));
    };
    QCOMPARE(missedPixels(), 0);
    map.missed = map.whole.cells.at(40'000).missed = 1;
    QVERIFY(missedPixels() >= 8);
  }

  void offersEachGpuAndSaysWhatItLacks() {
    StagedRunner::Stage stage{.gpus = {described_gpu("h100"), described_gpu("h100")}};
    stage.gpus[1].concurrent_managed = false;
    const QString why = toQt(why_unavailable({.gpu = stage.gpus[1]}, MemoryMode::prefetched).value());
    WindowDriver user(stage);
    QVERIFY(!user.visible("noGpu"));
    user.chooseTab("Device");
    auto* page = user.find<QTextBrowser>("device");
    QVERIFY(page->toPlainText().contains("Staged <b>CPU</b>"));
    QVERIFY(!page->toPlainText().contains(why));

    user.pick("runOn", 1);
    QVERIFY(page->toPlainText().contains(why));
    user.type("size", "1000");
    user.run();
    QCOMPARE(stage.lastDevice.load(), 1);
  }

  void switchesTheme() {
    StagedRunner::Stage stage;
    WindowDriver user(stage);
    user.chooseFromMenu("viewButton", Qt::Key_D);
    QVERIFY(user.find<ChartView>("chart")->figure().theme.isDark);
    QCOMPARE(user.window.grab().toImage().pixelColor(3, 400), Theme::dark().window);
    user.chooseFromMenu("viewButton", Qt::Key_S);
    QCOMPARE(user.window.grab().toImage().pixelColor(3, 400), Theme::light().window);
  }

  void tabReachesTheControlsInOrder() {
    StagedRunner::Stage stage;
    WindowDriver user(stage);
    QStringList reached;
    do {
      reached << user.window.focusWidget()->objectName();
      user.press(Qt::Key_Tab);
    } while (user.window.focusWidget()->objectName() != reached.first() && reached.size() < 100);
    const QStringList wanted{"experiments", "field-preset",      "field-size", "more",       "run",
                             "tabs",        "metric-end-to-end", "runOn",      "openButton", "exportButton"};
    reached.removeIf([&](const QString& name) { return !wanted.contains(name); });
    QCOMPARE(reached, wanted);
  }

  void runsEveryExperimentOnTheGpu() {
    const Catalogue catalogue = standard_catalogue();
    if (const auto why = makeRunner(catalogue)->devices({}, [](const Event&) {}, {}).no_gpu)
      QSKIP(why->text.c_str());
    const QString pictures = qEnvironmentVariable("WARPGLASS_TEST_PICTURES");
    QVERIFY(pictures.isEmpty() || QDir().mkpath(pictures));

    WindowDriver user(makeRunner(catalogue));
    QStringList problems;  // gathered, so that one bad experiment does not hide the rest
    for (const Experiment& experiment : catalogue.experiments) {
      const ExperimentSpec& spec = experiment.spec;
      user.chooseExperiment(toQt(spec.id));
      user.run();
      problems << shortfalls(spec, user.results());
      if (!pictures.isEmpty()) {
        const QString stem = pictures + '/' + toQt(spec.id);
        save_results(toPath(stem + ".jsonl"), user.results());
        exportFigure(user.window.session().figure(), stem + "-chart.png", defaultExportSize);
        QVERIFY(user.window.grab().save(stem + "-window.png"));
      }

      user.click("more");
      user.type("size", "257");
      // An experiment with a single mode may have no `all`.
      auto* memory = qobject_cast<QComboBox*>(user.visible("field-memory"));
      if (memory != nullptr && memory->findData("all") >= 0) user.pick("memory", "all");
      user.run();
      QCOMPARE(param<Size>(user.results().start.request.params, "size").width, 257);
      problems << shortfalls(spec, user.results());
    }
    problems.removeAll("");
    QVERIFY2(problems.isEmpty(), qPrintable(problems.join('\n')));
  }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
