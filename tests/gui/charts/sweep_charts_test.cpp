#include <QFile>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>
#include <cmath>

#include "gui/charts/chart_view.hpp"
#include "gui/charts/sheet.hpp"
#include "gui/charts/sweep_content.hpp"
#include "gui/export/chart_export.hpp"
#include "tests/gui/charts/labels.hpp"
#include "tests/report/constructed_sweeps.hpp"

using namespace warpglass;
using namespace warpglass::constructed;
using namespace warpglass::gui;

namespace {

constexpr QSize usual(1040, 600);

/// A fixed cost, and one that doubles with the size.
std::vector<double> rising(double fixed, double first) {
  std::vector<double> times;
  for (int index = 0; index < 15; ++index) times.push_back(fixed + std::ldexp(first, index));
  return times;
}

Results typical() {
  Results results =
      by_size({on_cpu(1, rising(0, 0.001)), on_cpu(16, rising(0.01, 0.0004)),
               on_gpu("A thread an element", "pinned", rising(0.03, 0.0003), rising(0.005, 1e-5)),
               on_gpu("<b>&", "pinned", rising(0.04, 0.0002), rising(0.005, 1e-5))},
              15);
  auto& all = results.measurements;
  all[22] = without_time(all[22], Status::failed, "The launch failed.");
  all.back().verdict = say("verdict", "Bound by PCIe.");
  return results;
}

Results crowd() {
  std::vector<Series> all;
  for (int index = 1; index <= 30; ++index)
    all.push_back(on_gpu("Variant " + std::to_string(index), "managed", rising(0.01 * index, 0.001)));
  return by_size(all, 15);
}

Results shapes() {
  Sweep blocks{"block"};
  std::vector<double> times;
  for (Count y = 1; y <= 64; y *= 2) {
    for (Count x = 1; x <= 256; x *= 2) {
      blocks.values.emplace_back(Dim3{x, y});
      times.push_back(x * y > 1024 ? 0
                                   : 0.1 + 2.0 / static_cast<double>(x) + 8.0 / static_cast<double>(x * y));
    }
  }
  times.resize(58);
  Results results = sweep_of(blocks, {on_gpu("Plain", "resident", times, times)});
  results.start.request.variants = {"Plain"};
  return results;
}

std::map<QString, Figure> gallery() {
  const Results choices = sweep_of({"precision", {std::string("float"), std::string("double")}},
                                   {on_cpu(1, {4, 8}), on_gpu("Plain", "pinned", {5, 6})});
  return {{"sweep", {typical(), View::sweep}},
          {"sweep-rates", {typical(), View::sweep, Metric::bandwidth, Theme::dark()}},
          {"sweep-crowd", {crowd(), View::sweep, Metric::kernel}},
          {"sweep-choices", {choices, View::sweep}},
          {"sweep-shapes", {shapes(), View::sweep}},
          {"sweep-one-point", {by_size({on_cpu(1, {1})}, 1), View::sweep}},
          {"sweep-no-times", {by_size({on_cpu(1, {0, 0})}), View::sweep}},
          {"map", {map_of({4, 8, 2, 1, 0, 0}), View::launchMap}},
          {"map-no-times", {map_of({0, 0}), View::launchMap}},
          {"map-shapes", {shapes(), View::launchMap, Metric::bandwidth, Theme::dark()}}};
}

QByteArray exported(const Figure& figure, const QString& path) {
  exportChart(figure, path, usual);
  QFile file(path);
  return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

}  // namespace

class SweepChartsTest : public QObject {
  Q_OBJECT

 private slots:
  // Set WARPGLASS_GALLERY to a folder to look at these figures.
  void noLabelIsCutOrOverlapped() {
    const QString keep = qEnvironmentVariable("WARPGLASS_GALLERY");
    for (const auto& [name, figure] : gallery()) {
      if (!keep.isEmpty()) exportChart(figure, keep + "/" + name + ".png", usual);
      for (const QSize size : {usual, QSize(1366, 768), QSize(1920, 1080), QSize(480, 280)}) {
        const Sheet sheet(figure, size, 0.85);
        QVERIFY2(sheet.page().width() < 1500, qPrintable(name));
        QVERIFY2(clashIn(sheet).isEmpty(), qPrintable(name + ": " + clashIn(sheet)));
      }
    }
  }

  void theLinesArePaintedAcrossThePlot() {
    const QImage picture = renderImage({by_size({on_cpu(1, {9, 9, 9, 9})}), View::sweep}, usual);
    int columns = 0;
    for (int x = 0; x < picture.width(); ++x) {
      int y = 0;
      while (y < picture.height() && picture.pixelColor(x, y) != Theme::light().cpu) ++y;
      columns += y < picture.height() ? 1 : 0;
    }
    QVERIFY2(columns > picture.width() / 10, qPrintable(QString::number(columns)));
  }

  void samplesOfManyLinesStandInABoxOfTheirOwn() {
    const auto groundBeside = [](const Figure& figure) {
      const QRectF name = placeOf(Sheet(figure, usual), "CPU, 1 thread");
      return renderImage(figure, usual).pixelColor((name.topLeft() - QPointF(4, 0)).toPoint());
    };
    QCOMPARE(groundBeside({typical(), View::sweep}), Theme::light().window);
    QCOMPARE(groundBeside({by_size({on_cpu(1, {9, 9, 9, 9})}), View::sweep}), Theme::light().surface);
  }

  void linearGrowthIsAStraightLine() {
    for (const Axes axes : {Axes::automatic, Axes::linear, Axes::logarithmic}) {
      const SweepContent content(
          {.results = by_size({on_cpu(1, {1, 2, 4, 8})}), .view = View::sweep, .axes = axes});
      const auto& points = content.lines.at(0).runs.at(0);
      const auto slopeAt = [&](std::size_t at) {
        return (content.axis.position(points[at + 1].reading.value) -
                content.axis.position(points[at].reading.value)) /
               (points[at + 1].x - points[at].x);
      };
      QVERIFY(std::abs(slopeAt(2) / slopeAt(0) - 1) < 1e-6);
      QCOMPARE(content.axis.isLogarithmic(), axes != Axes::linear);
    }
  }

  void aDragZoomsToThePointsThatItSpans() {
    Figure figure{by_size({on_cpu(1, {1, 2, 4, 8})}), View::sweep};
    const Sheet sheet(figure, usual);
    ChartView view;
    view.setFigure(figure);
    view.resize(usual);
    connect(&view, &ChartView::zoomChosen, [&](Zoom zoom) { figure.zoom = zoom; });
    QTest::mousePress(&view, Qt::LeftButton, {}, placeOf(sheet, "4M").center().toPoint());
    QTest::mouseRelease(&view, Qt::LeftButton, {}, placeOf(sheet, "2M").center().toPoint());
    const QStringList words = wordsOf(Sheet(figure, usual));
    QVERIFY(words.contains("2M") && words.contains("4M") && !words.contains("1M") && !words.contains("8M"));
    QVERIFY2(words.first().endsWith("at size 4M"), qPrintable(words.first()));
  }

  void aCrossoverIsMarkedWhereTheLinesMeet() {
    const Sheet level(
        {by_size({on_cpu(1, {9, 9, 9, 9}), on_gpu("Plain", "pinned", {30, 9, 5, 4})}), View::sweep}, usual);
    QVERIFY(std::abs(placeOf(level, "GPU, with transfers: level at 2M").left() -
                     placeOf(level, "2M").center().x()) < 8);
    const Sheet sheet(
        {by_size({on_cpu(1, {9, 9, 9, 9}), on_gpu("Plain", "pinned", {30, 18, 4.5, 4})}), View::sweep},
        usual);
    const double crossover = placeOf(sheet, "GPU, with transfers: overtakes between 2M and 4M").left();
    QVERIFY(std::abs(crossover -
                     (placeOf(sheet, "2M").center().x() + placeOf(sheet, "4M").center().x()) / 2) < 8);
    const double cache = placeOf(sheet, "Arrays outgrow L2, 52.4 MB").left();
    QVERIFY(crossover < cache && cache < placeOf(sheet, "8M").center().x());
  }

  void theAxisIsWholeFromTheFirstPoint() {
    const Sheet sheet({.results = by_size({on_cpu(1, {1})}), .view = View::sweep, .running = true}, usual);
    QVERIFY(placeOf(sheet, "8M").left() > 700);
  }

  void exportsKeepLabelsNotesAndFooter() {
    const QTemporaryDir folder;
    const std::vector<std::pair<Figure, QStringList>> cases{
        {{typical(), View::sweep}, {"GPU, <b>&", "Failed: GPU, A thread an element at size 32M"}},
        {{map_of({4, 8, 2, 1, 0, 0}), View::launchMap}, {"8.00 ms", "auto", "at most 1,024 threads"}}};
    for (const auto& [figure, expected] : cases) {
      QXmlStreamReader xml(exported(figure, folder.filePath("chart.svg")));
      QString text;
      while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
          text += xml.readElementText();
      }
      QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
      for (const QString& words : expected) QVERIFY2(text.contains(words), qPrintable(words));
      QVERIFY(text.contains("measured live 2026-12-01"));
      const QByteArray pdf = exported(figure, folder.filePath("chart.pdf"));
      QVERIFY(pdf.startsWith("%PDF-") && !pdf.contains("/Subtype /Image"));
      QCOMPARE(QImage::fromData(exported(figure, folder.filePath("chart.png"))).size(), usual);
    }
  }

  void aSweepsPointExplainsItself() {
    const Figure figure{typical(), View::sweep};
    const Sheet sheet(figure, usual);
    QStringList verdicts;
    for (int x = 600; x < usual.width(); x += 6) {
      for (int y = 0; y < 400; y += 6) {
        const Measurement* chosen = sheet.choiceAt(QPointF(x, y));
        if (chosen && *chosen == figure.results.measurements.back())
          verdicts = sheet.detailsAt(QPointF(x, y));
      }
    }
    QVERIFY(verdicts.contains("Bound by PCIe."));
  }

  void onlyALegalCellCanBeClicked() {
    const Figure figure{map_of({4, 8, 2, 1, 0, 0}), View::launchMap};
    const Sheet sheet(figure, usual);
    const QPoint illegal = placeOf(sheet, "skipped").center().toPoint();
    QVERIFY(sheet.detailsAt(illegal).contains("A block has at most 1,024 threads."));

    ChartView view;
    view.setFigure(figure);
    view.resize(usual);
    std::vector<Measurement> clicked;
    connect(&view, &ChartView::pointClicked, [&](const Measurement& point) {
      view.setFigure(figure);
      clicked.push_back(point);
    });
    QTest::mouseClick(&view, Qt::LeftButton, {}, illegal);
    QTest::mouseClick(&view, Qt::LeftButton, {}, placeOf(sheet, "best").center().toPoint());
    QVERIFY(clicked == std::vector{figure.results.measurements[3]});
  }

  void anEmptyViewSaysWhatToPress() {
    ChartView view;
    view.setFigure({copies(), View::sweep});
    QVERIFY(view.headline().contains("Sweep (F6)"));
    view.setFigure({typical(), View::launchMap});
    QVERIFY(view.headline().contains("Map launches (F7)"));
  }
};

QTEST_MAIN(SweepChartsTest)
#include "sweep_charts_test.moc"
