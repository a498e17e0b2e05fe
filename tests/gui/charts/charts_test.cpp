#include <QApplication>
#include <QFile>
#include <QHelpEvent>
#include <QTemporaryDir>
#include <QTest>
#include <QToolTip>
#include <QXmlStreamReader>

#include "gui/charts/chart_export.hpp"
#include "gui/charts/chart_view.hpp"
#include "gui/charts/sheet.hpp"
#include "tests/report/constructed.hpp"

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

Results withoutGpu() {
  Results results = copies();
  results.start.machine.gpu.reset();
  for (Measurement& each : results.measurements) {
    if (each.processor == Processor::gpu)
      each = without_time(each, Status::skipped, "No NVIDIA driver was found.");
  }
  return results;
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
          {"cached", {.results = cached, .metric = Metric::bandwidth}},
          {"faults", {.results = faults(), .theme = Theme::dark()}},
          {"no-gpu", {withoutGpu()}},
          {"empty", {}}};
}

QStringList wordsOf(const Figure& figure) {
  const Sheet sheet(figure, slide);
  QStringList words;
  for (const auto& label : sheet.drawing().labels()) words << label.text;
  return words;
}

/// The most pixels of that colour on any one line.
int longestRun(const QImage& image, const QColor& color) {
  int longest = 0;
  for (int y = 0; y < image.height(); y += 4) {
    int count = 0;
    for (int x = 0; x < image.width(); ++x) count += image.pixel(x, y) == color.rgb() ? 1 : 0;
    longest = std::max(longest, count);
  }
  return longest;
}

QByteArray bytesOf(const QString& path) {
  QFile file(path);
  return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

template <class Action>
Message refusalOf(Action action) {
  try {
    action();
  } catch (const Refusal& refusal) {
    return refusal.message();
  }
  return {};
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
        const auto& labels = sheet.drawing().labels();
        QVERIFY(labels.size() >= 2);
        for (auto one = labels.begin(); one != labels.end(); ++one) {
          const QString where = name + " at width " + QString::number(size.width()) + ": " + one->text;
          QVERIFY2(QRectF({}, sheet.page()).contains(one->box), qPrintable(where));
          for (auto other = labels.begin(); other != one; ++other) {
            QVERIFY2(!one->box.intersects(other->box), qPrintable(where + " on " + other->text));
          }
        }
      }
      if (keep.isEmpty()) continue;
      for (const char* suffix : {".png", ".svg", ".pdf"})
        exportChart(figure, keep + "/" + name + suffix, {1040, 600});
    }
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
    QCOMPARE(wordsOf({layouts()}).filter(QRegularExpression("^CPU, ")),
             QStringList({"CPU, 1 thread, AoS", "CPU, 1 thread, SoA", "CPU, 16 threads, AoS",
                          "CPU, 16 threads, SoA"}));
  }

  void turnsLogarithmicOnlyWhenItMust() {
    QVERIFY(wordsOf({copies()}).filter("logarithmic").isEmpty());
    QCOMPARE(wordsOf({results_of({cpu(1, 1000), cpu(16, 1)})}).filter("logarithmic").size(), 1);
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
    QVERIFY(text.contains("GPU, <b>&  {n} %2"));
    QVERIFY(text.contains("measured live 2026-12-01"));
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
      return refusalOf([&] { exportChart({copies()}, folder_.filePath(name), size); });
    };
    QCOMPARE(exportTo("bad.jpg", slide).code, "export-suffix");
    QCOMPARE(exportTo("bad.png", {0, 0}).field, "export-size");
    QVERIFY(!QFile::exists(folder_.filePath("bad.jpg")) && !QFile::exists(folder_.filePath("bad.png")));
    QVERIFY(exportTo("missing/chart.svg", slide).text.find("missing") != std::string::npos);
    QCOMPARE(parseExportSize("1920 × 1080"), slide);
    for (const char* text : {"", "wide", "1920", "1x1", "-5x600", "99999x600", "800x600x2"}) {
      QCOMPARE(refusalOf([&] { parseExportSize(text); }).field, "export-size");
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
