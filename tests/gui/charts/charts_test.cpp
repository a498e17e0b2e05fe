#include <QApplication>
#include <QFile>
#include <QHelpEvent>
#include <QTemporaryDir>
#include <QTest>
#include <QToolTip>
#include <QXmlStreamReader>

#include "gui/charts/chart_view.hpp"
#include "gui/charts/sheet.hpp"
#include "gui/export/chart_export.hpp"
#include "gui/export/picture_results.hpp"
#include "model/results_file.hpp"
#include "tests/gui/charts/labels.hpp"
#include "tests/model/refusal.hpp"
#include "tests/report/constructed_ladders.hpp"
#include "tests/report/constructed_sweeps.hpp"

using namespace warpglass;
using namespace warpglass::constructed;
using namespace warpglass::gui;

namespace {

constexpr QSize slide(1920, 1080);

Results faults() {
  Results results = copies();
  auto& all = results.measurements;
  all[2].label = "<b>&\x01 {n} %2";
  all[3] = without_time(all[3], Status::wrong, "Element 1,024 is 0, and should be 3.57.");
  all[5] =
      without_time(all[5], Status::failed,
                   "The launch failed with an illegal memory access, which leaves this process unable to use "
                   "the GPU again. The measurements that were finished before it are still good.");
  return results;
}

/// The first kernel is skipped in the first two modes, and the second is wrong in one.
Results crowdWithFaults() {
  Results results = memory_modes_of({"Naive", "Tiled", "Padded", "Tuned"});
  auto& all = results.measurements;
  for (const int index : {2, 3})
    all[index] = without_time(all[index], Status::skipped, "It would take too long.");
  all[10] = without_time(all[10], Status::wrong, "Element 3 is off.");
  return results;
}

Results withoutGpu() {
  Results results = copies();
  results.start.machine.gpu.reset();
  for (Measurement& each : results.measurements) {
    if (each.processor == Processor::gpu)
      each = without_time(each, Status::skipped, "No NVIDIA driver was found.");
  }
  return results;
}

Results recordedAndStale(Results results) {
  results.start.origin = Origin::recorded;
  for (Measurement& each : results.measurements) {
    each.spans = {{"stream 0", "kernel", "add", 0, 1e-3}};
    if (each.variant == "Plain") each.notes.push_back({.code = "stale", .text = "It has changed."});
  }
  return results;
}

Figure twoSweeps() {
  return {
      .results = by_size({on_cpu(1, {2, 4, 8}), on_gpu("Plain", "pinned", {1, 1.5, 2})}, 3),
      .view = View::sweep,
      .overlays = {{by_size({on_cpu(1, {2, 4, 8, 16}), on_gpu("Plain", "pinned", {1, 3, 4, 6})}), "Before"}},
      .name = "After"};
}

/// As a file of it would read.
Results saved(Results results) {
  results.start.request.experiment = "vector-add";
  for (Measurement& each : results.measurements) each.experiment = "vector-add";
  return read_results(write_results(results));
}

std::map<QString, Figure> gallery() {
  const Results modes = memory_modes_of({"A thread an element", "Tuned"});
  const Results crowd =
      memory_modes_of({"A thread an element", "Device functions", "Grid-stride 2D", "Tuned", "cuBLAS"});
  const Results cached =
      results_of({cpu(16, 2.75), gpu("Plain", "resident", 0.08, 0.07), gpu("Tuned", "resident", 0.05, 0.04)});
  return {{"copies", {copies()}},
          {"copies-kernel", {.results = copies(), .metric = Metric::kernel}},
          {"layouts", {layouts()}},
          {"tiny",
           {results_of({cpu(1, 0.002), cpu(16, 0.004), gpu("Plain", "managed", 2.1, 1.9),
                        gpu("Plain", "pageable", 0.09, 0.004, 0.03, 0.02)})}},
          {"one-kernel", {memory_modes_of({"Plain"})}},
          {"modes", {modes}},
          {"modes-dark", {.results = modes, .metric = Metric::bandwidth, .theme = Theme::dark()}},
          {"crowd", {crowd}},
          {"crowd-kernel", {.results = crowd, .metric = Metric::kernel}},
          {"crowd-faults", {.results = crowdWithFaults(), .theme = Theme::highContrast()}},
          {"cached", {.results = cached, .metric = Metric::bandwidth}},
          {"faults", {.results = faults(), .theme = Theme::dark()}},
          {"no-gpu", {withoutGpu()}},
          {"two-cards", {.results = copies_on_h200(), .overlays = {{copies()}}}},
          {"four-runs",
           {.results = copies_on_h200(),
            .theme = Theme::dark(),
            .overlays =
                {{copies()}, {faults(), "A student's run with a long name"}, {withoutGpu()}, {copies()}}}},
          {"two-sweeps", twoSweeps()},
          {"stale", {recordedAndStale(memory_modes_of({"Plain"}))}},
          {"ladder", {ladder_of_times(300, 4, 2, 1, 1)}},
          {"ladder-rates", {.results = ladder_of_times(300, 4, 2, 0.08, 1), .metric = Metric::bandwidth}},
          {"bare-copies", {bare_copies(10, 2)}},
          {"empty", {}}};
}

QStringList wordsOf(const Figure& figure) {
  return gui::wordsOf(Sheet(figure, slide));
}

/// The longest stretch of that colour on any one line, across the thin lines of a hatch.
int longestRun(const QImage& image, const QColor& color) {
  int longest = 0;
  for (int y = 0; y < image.height(); y += 4) {
    int first = 0;
    int last = -image.width();
    for (int x = 0; x < image.width(); ++x) {
      if (image.pixel(x, y) != color.rgb()) continue;
      if (x - last > 8) first = x;
      last = x;
      longest = std::max(longest, last - first + 1);
    }
  }
  return longest;
}

QByteArray bytesOf(const QString& path) {
  QFile file(path);
  return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

}  // namespace

class ChartsTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;

 private slots:
  // Set WARPGLASS_GALLERY to a folder to look at these figures.
  void noLabelIsCutOrOverlapped() {
    const QString keep = qEnvironmentVariable("WARPGLASS_GALLERY");
    for (const auto& [name, figure] : gallery()) {
      for (const QSize size :
           {QSize(1040, 600), slide, QSize(1024, 768), QSize(480, 280), QSize(600, 1200)}) {
        const Sheet sheet(figure, size, 0.85);
        QVERIFY(sheet.drawing().labels().size() >= 2);
        QVERIFY2(clashIn(sheet).isEmpty(), qPrintable(name + ": " + clashIn(sheet)));
      }
      if (keep.isEmpty()) continue;
      for (const char* suffix : {".png", ".svg", ".pdf"})
        exportChart(figure, keep + "/" + name + suffix, {1040, 600});
    }
  }

  void aLadderGivesItsOutliersAScaleOfTheirOwn() {
    Results ladder = ladder_of_times(300, 4, 2, 1, 1);
    ladder.measurements.erase(ladder.measurements.begin() + 1);
    const QString words = wordsOf({ladder}).join(u'|');
    for (const char* expected :
         {"|300 ms|", "|75× faster|", "|2.0× faster|", "time. Its own scale, 75× longer|", "|4.00 ms|"})
      QVERIFY2(words.contains(expected), expected);
  }

  void eachProcessorsBarsAreInProportion() {
    const Figure figure{.results = results_of({cpu(16, 4, "AoS"), cpu(16, 2, "SoA"),
                                               in_group(gpu("AoS", "resident", 0.14, 0.12), "AoS"),
                                               in_group(gpu("SoA", "resident", 0.05, 0.04), "SoA")}),
                        .metric = Metric::kernel,
                        .presenting = true};
    const Sheet sheet(figure, slide);
    const double split = placeOf(sheet, "CPU: 16 threads. Its own scale, 34× longer").top() * slide.width() /
                         sheet.page().width();
    QVERIFY(split > 0);
    const QImage image = renderImage(figure, slide);
    const auto ratioIn = [&](const QImage& panel) {
      return 1.0 * longestRun(panel, figure.theme.kernel) / longestRun(panel, figure.theme.download);
    };
    QVERIFY(std::abs(ratioIn(image.copy(0, 0, slide.width(), static_cast<int>(split))) - 3) < 0.03);
    QVERIFY(std::abs(ratioIn(image.copy(0, static_cast<int>(split), slide.width(), slide.height())) - 2) <
            0.03);
  }

  void aHiddenBarHasNoSayInTheScale() {
    const auto firstBar = [](double hidden) {
      const Figure figure{.results = results_of({cpu(1, 5), gpu("Plain", "resident", hidden, hidden)}),
                          .presenting = true,
                          .revealed = 1};
      return longestRun(renderImage(figure, slide), figure.theme.cpu);
    };
    QVERIFY(firstBar(1) > 500);
    QCOMPARE(firstBar(50), firstBar(1));
  }

  void aSlideNamesWhatIsNotTheDefaultAndTakesATitle() {
    Figure figure{.results = copies(), .presenting = true, .title = "<b>Mine</b> %1"};
    Start& start = figure.results.start;
    start.defaults = start.request.params;
    start.request.params["precision"] = "double";
    const QStringList words = wordsOf(figure);
    QCOMPARE(words.first(), figure.title);
    QVERIFY(words.join(u' ').contains("precision double") && !words.join(u' ').contains("block"));
  }

  void manyVariantsInManyModesMakeAGrid() {
    const Sheet sheet({crowdWithFaults()}, {1040, 600});
    const QStringList words = gui::wordsOf(sheet);
    QCOMPARE(words.filter(QRegularExpression("^GPU, ")),
             QStringList({"GPU, Naive", "GPU, Tiled", "GPU, Padded", "GPU, Tuned"}));
    QCOMPARE(words.count("–"), 2);
    QCOMPARE(words.count("3.00 ms+"), 4);
    QVERIFY(words.contains("+ Not counted: 12.0 ms once, to register memory or to set up."));
    QVERIFY(words.contains("Note 1: Element 3 is off."));

    const QPointF cell(placeOf(sheet, "pinned").left(), placeOf(sheet, "GPU, Tuned").center().y());
    const QStringList details = sheet.detailsAt(cell * 1040 / sheet.page().width());
    QCOMPARE(details.value(0), "GPU, Tuned, pinned");
    QVERIFY(details.value(1).startsWith("End to end: 3.10 ms"));
    QCOMPARE(placeOf(sheet, "3.10 ms").left(), cell.x());
    QVERIFY(wordsOf({memory_modes_of({"Plain", "Tuned"})}).contains("Tuned, pinned"));
  }

  void aGridsBarsAreToOneScale() {
    const Figure figure{crowdWithFaults()};
    const QImage image = renderImage(figure, slide * 2);
    const double ratio = 1.0 * longestRun(image, figure.theme.cpu) / longestRun(image, figure.theme.upload);
    QVERIFY2(std::abs(ratio - 18.8 / 15.6) < 0.06, qPrintable(QString::number(ratio)));
  }

  void bareCopiesHaveNoKernelAndNoDramPeak() {
    const QStringList words = wordsOf({.results = bare_copies(10, 2), .metric = Metric::bandwidth});
    QVERIFY(words.contains("Upload") && words.contains("Upload and download together"));
    QVERIFY(words.contains("2.0× faster per byte than Up"));
    QVERIFY(!words.contains("Kernel") && words.filter("DRAM").isEmpty());
  }

  void barsAreToScale() {
    const Figure figure{results_of({cpu(1, 5), gpu("Plain", "pinned", 10, 1, 4, 2)})};
    const QString path = folder_.filePath("chart.PNG");
    exportChart(figure, path, slide);
    const QImage image(path);
    QCOMPARE(image.size(), slide);
    const Theme& theme = figure.theme;
    const double pixelsPerMs = longestRun(image, theme.cpu) / 5.0;
    QVERIFY(pixelsPerMs > 80);
    for (const auto& [color, ms] :
         {std::pair(theme.upload, 4), {theme.kernel, 1}, {theme.download, 2}, {theme.overhead, 3}}) {
      QVERIFY(std::abs(longestRun(image, color) / pixelsPerMs - ms) < 0.06);
    }
  }

  void partsNeverPassTheTotal() {
    const Figure figure{results_of({cpu(1, 10), gpu("Plain", "pinned", 10, 4, 12, 4)})};
    const QImage image = renderImage(figure, slide);
    const double share = 1.0 * longestRun(image, figure.theme.upload) / longestRun(image, figure.theme.cpu);
    QVERIFY(std::abs(share - 0.6) < 0.01);
  }

  void sizesOfOneShapeGiveOnePicture() {
    const Sheet small({copies()}, slide);
    const Sheet large({copies()}, slide * 2);
    QCOMPARE(small.page(), large.page());
    QCOMPARE(small.drawing().labels().back().box, large.drawing().labels().back().box);
  }

  void saysOnlyWhatIsThere() {
    const QStringList words = wordsOf({withoutGpu()});
    QCOMPARE(words.filter("No NVIDIA driver").size(), 1);
    QVERIFY(words.contains("CPU") && !words.contains("Upload"));
    QVERIFY(wordsOf({memory_modes_of({"Plain"})}).contains("+ 12.0 ms once to register"));
    QVERIFY(wordsOf({faults()}).contains("Wrong result: Element 1,024 is 0, and should be 3.57."));
  }

  void pairsGroupsForEachThreadCount() {
    QCOMPARE(wordsOf({layouts()}).filter(QRegularExpression("^\\d+ threads?, ")),
             QStringList({"1 thread, AoS", "1 thread, SoA", "16 threads, AoS", "16 threads, SoA"}));
  }

  void showsVerdictsAndDoubts() {
    Figure figure{copies()};
    Measurement& first = figure.results.measurements[2];
    first.verdict = say("verdict", "Bound by {bound}.", {{"bound", "PCIe"}});
    first.kernel_verdict = say("verdict", "Bound by {bound}.", {{"bound", "too few threads"}});
    QVERIFY(wordsOf(figure).join(u' ').contains("24.1 ms bound by PCIe"));
    first.notes.push_back(say("noisy", "The samples vary."));
    QVERIFY(wordsOf(figure).join(u' ').contains("24.1 ms* bound by PCIe"));
    QVERIFY(wordsOf(figure).join(u' ').contains("* Less certain"));
    first.notes = {say("crowded", "The cores were busy.")};
    QVERIFY(wordsOf(figure).contains("The cores were busy."));
    first.notes = {say("after-tasks", "Launches are slower.")};
    QVERIFY(wordsOf(figure).join(u' ').contains("* Less certain: an earlier run"));
    figure.metric = Metric::kernel;
    QVERIFY(wordsOf(figure).join(u' ').contains("too few threads"));
  }

  void svgIsValidAndKeepsTextAsText() {
    const QString path = folder_.filePath("chart.svg");
    exportChart({faults()}, path, slide);
    QXmlStreamReader xml(bytesOf(path));
    QString text;
    while (!xml.atEnd()) {
      if (xml.readNext() != QXmlStreamReader::StartElement) continue;
      QVERIFY(xml.name() != u"image");
      if (xml.name() != u"text") continue;
      QVERIFY(xml.attributes().value("font-family").endsWith(u"sans-serif"));
      text += xml.readElementText();
    }
    QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
    QVERIFY(text.contains("<b>&  {n} %2"));
    QVERIFY(text.contains("measured live 2026-12-01"));
  }

  void callsEachPairBesideItsBars() {
    const QStringList words = wordsOf({.results = copies_on_h200(), .overlays = {{copies()}}});
    QCOMPARE(words.count("GPU, Tuned"), 1);
    QCOMPARE(words.count("H200"), 5);
    QCOMPARE(words.count("about the same"), 3);
    QCOMPARE(words.at(words.indexOf("49.8 ms") + 1), "2.0× slower");
    QCOMPARE(words.count("no partner"), 1);
    const Figure presented{.results = copies_on_h200(), .overlays = {{copies()}}, .presenting = true};
    QVERIFY(wordsOf(presented).join(u' ').contains("depend on each card's host"));
    QVERIFY(words.contains("Recorded: H200 on 2026-11-05 · Live: H100 80GB HBM3"));
    QCOMPARE(words.filter(QRegularExpression("^H100.*baseline.*Xeon.*live 2026-12-01")).size(), 1);
    QCOMPARE(words.filter(QRegularExpression("^H200.*Xeon.*recorded 2026-11-05")).size(), 1);
  }

  void overlaysSweepsOnOneAxis() {
    const QStringList words = wordsOf(twoSweeps());
    QVERIFY(words.contains("GPU, Plain · Before") && words.contains("GPU, Plain · After"));
    QVERIFY(words.contains("8M"));
    QVERIFY(words.first().endsWith("2 are faster, 4 are about the same"));
  }

  void saysWhichRunsItLeavesOut() {
    const auto says = [](const Figure& figure, const char* part) {
      return wordsOf(figure).join(u' ').contains(part);
    };
    Figure figure = twoSweeps();
    figure.overlays = {{copies()}};
    QVERIFY(says(figure, "does not sweep the same setting"));
    figure.view = View::timeline;
    QVERIFY(says(figure, "shows “After” alone"));
    figure.view = View::times;
    figure.overlays.resize(4, {copies()});
    QVERIFY(says(figure, "holds four runs"));
    figure.overlays[0].results.start.request.experiment = "matrix-add";
    QVERIFY(says(figure, "another experiment") && !says(figure, "holds four runs"));
  }

  void labelsRecordedAndStaleResultsInEveryView() {
    const Results point = results_of({gpu("Plain", "pinned", 10, 1, 4, 2)});
    for (const auto& [results, view] : {std::pair(point, View::times),
                                        {point, View::timeline},
                                        {twoSweeps().results, View::sweep},
                                        {map_of({4, 3, 2, 1}), View::launchMap}}) {
      const QStringList words = wordsOf({recordedAndStale(results), view});
      QCOMPARE(words.first(), "Recorded, not live: H100 80GB HBM3 on 2026-12-01");
      QCOMPARE(words.filter(QRegularExpression("†$")).size(), 1);
      QCOMPARE(words.filter(QRegularExpression("^† .*: GPU, Plain\\.$")).size(), 1);
      QCOMPARE(words.filter("median of").isEmpty(), view == View::timeline);
      QVERIFY(wordsOf({results, view}).filter(QRegularExpression("†|Recorded")).isEmpty());
    }
  }

  void anEmptyViewHasNoFooter() { QVERIFY(wordsOf({copies(), View::sweep}).filter("verified").isEmpty()); }

  void aNumberKeepsItsUnit() {
    const TextStyle style;
    for (double width = style.width("12.6 GB/s") + 2; width < 300; width += 3) {
      const QStringList lines = style.wrap("It takes 2.90 µs and moves 12.6 GB/s in all", width);
      QVERIFY(!lines.filter("2.90 µs").isEmpty() && !lines.filter("12.6 GB/s").isEmpty());
    }
  }

  void aPictureReopensEqual() {
    const Figure figure{.results = saved(faults()),
                        .overlays = {{saved(copies_on_h200())}, {saved(twoSweeps().results)}}};
    const std::vector runs{figure.results, figure.overlays[0].results, figure.overlays[1].results};
    const QString copied = folder_.filePath("copied.png");
    QVERIFY(renderImage(figure, {800, 600}).save(copied));
    QVERIFY(resultsInPicture(bytesOf(copied).toStdString()) == runs);
    for (const char* name : {"runs.png", "runs.svg"}) {
      exportChart(figure, folder_.filePath(name), {800, 600});
      std::string bytes = bytesOf(folder_.filePath(name)).toStdString();
      QVERIFY(isPicture(bytes));
      QVERIFY(resultsInPicture(bytes) == runs);
      const std::size_t inside = bytes.find("warpglass-results") + 300;
      QCOMPARE(refusal_of([&] { resultsInPicture(bytes.substr(0, inside)); }).code, "picture-damaged");
      bytes[inside] ^= 1;
      QCOMPARE(refusal_of([&] { resultsInPicture(bytes); }).code, "picture-damaged");

      exportChart({}, folder_.filePath(name), {800, 600});
      bytes = bytesOf(folder_.filePath(name)).toStdString();
      QCOMPARE(refusal_of([&] { resultsInPicture(bytes); }).code, "picture-without-results");
    }
    QVERIFY(!isPicture(write_results(figure.results)) && !isPicture(""));
  }

  void outsizeResultsStayOutOfAPicture() {
    Results results = copies();
    results.measurements[0].notes.push_back({.code = "long", .text = std::string(8'000'000, 'x')});
    exportChart({results}, folder_.filePath("large.png"), {800, 600});
    const std::string bytes = bytesOf(folder_.filePath("large.png")).toStdString();
    QCOMPARE(refusal_of([&] { resultsInPicture(bytes); }).code, "picture-results-too-large");
  }

  void pdfIsVector() {
    const QString path = folder_.filePath("chart.pdf");
    exportChart({copies()}, path, slide);
    const QByteArray pdf = bytesOf(path);
    QVERIFY(pdf.startsWith("%PDF-") && pdf.trimmed().endsWith("%%EOF"));
    QVERIFY(pdf.contains("/FontFile"));
    QVERIFY(pdf.contains("/MediaBox [0 0 1440"));
    QVERIFY(!pdf.contains("/Subtype /Image"));
  }

  void refusesBadPathsAndSizes() {
    const auto exportTo = [&](const char* name, QSize size) {
      return refusal_of([&] { exportChart({copies()}, folder_.filePath(name), size); });
    };
    QCOMPARE(exportTo("bad.jpg", slide).code, "export-suffix");
    QCOMPARE(exportTo("bad.png", {0, 0}).field, "export-size");
    QVERIFY(!QFile::exists(folder_.filePath("bad.jpg")) && !QFile::exists(folder_.filePath("bad.png")));
    QVERIFY(exportTo("missing/chart.svg", slide).text.find("missing") != std::string::npos);
    QCOMPARE(parseExportSize("1920 × 1080"), slide);
    for (const char* text : {"", "wide", "1920", "1x1", "-5x600", "99999x600", "800x600x2"}) {
      QCOMPARE(refusal_of([&] { parseExportSize(text); }).field, "export-size");
    }
  }

  void theViewIsNeverBlankAndExplainsOnHover() {
    ChartView view;
    QVERIFY(view.headline().contains("F5"));
    view.setFigure({.running = true});
    QVERIFY(view.headline().startsWith("Measuring"));
    view.setFigure({results_of({gpu("<i>x", "pinned", 10, 1, 4, 2)})});
    QCOMPARE(view.accessibleDescription(), "“GPU, <i>x” takes 10.0 ms, transfers included");
    view.resize(1040, 600);
    view.show();
    QVERIFY(longestRun(view.grab().toImage(), view.figure().theme.upload) > 100);
    for (int y = 0; y < view.height() && !QToolTip::isVisible(); y += 10) {
      QHelpEvent hover(QEvent::ToolTip, {500, y}, view.mapToGlobal(QPoint(500, y)));
      QApplication::sendEvent(&view, &hover);
    }
    QVERIFY(QToolTip::text().contains("GPU, &lt;i&gt;x"));
    QVERIFY(QToolTip::text().contains("Upload: 4.00 ms (quartiles 3.94 ms to 4.06 ms)"));
    QVERIFY(QToolTip::text().contains("block 256"));
  }
};

QTEST_MAIN(ChartsTest)
#include "charts_test.moc"
