#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <gif_lib.h>

#include "backends/backends.hpp"
#include "backends/record.hpp"
#include "experiments/catalogue.hpp"
#include "gui/charts/chart_view.hpp"
#include "gui/charts/contrast.hpp"
#include "gui/charts/sheet.hpp"
#include "gui/charts/times_rows.hpp"
#include "gui/export/animation.hpp"
#include "gui/export/chart_export.hpp"
#include "gui/export/exports.hpp"
#include "gui/state/trace_job.hpp"
#include "model/files.hpp"
#include "model/sweep.hpp"
#include "tests/gui/charts/labels.hpp"
#include "tests/model/refusal.hpp"

using namespace warpglass;
using namespace warpglass::gui;

namespace {

constexpr QSize projector(1024, 768);
constexpr QSize slide(1920, 1080);

QImage pictureOf(const Figure& figure) {
  return renderImage(figure, {800, 600});
}

Figure revealing(Figure figure, std::size_t count) {
  figure.revealed = count;
  return figure;
}

/// In pixels.
double typeSizeOf(const Sheet& sheet, const QString& text) {
  const auto& labels = sheet.drawing().labels();
  const auto label = std::ranges::find(labels, text, &Drawing::Label::text);
  return label == labels.end() ? 0 : label->style.size * sheet.pixels().width() / sheet.page().width();
}

}  // namespace

class TeachingChartsTest : public QObject {
  Q_OBJECT

  Catalogue catalogue_ = standard_catalogue();
  std::map<QString, Figure> figures_;
  QTemporaryDir folder_;

  Request requestFor(const RunOptions& options) const {
    return resolve(catalogue_.find(options.experiment).spec, options);
  }

  Figure recorded(const Request& request, View view, Metric metric = Metric::endToEnd) const {
    Figure figure{.view = view, .metric = metric};
    Backends(catalogue_)
        .run(parse_backend("recorded:h100"), request, [&](const Event& event) { figure.results.add(event); },
             {});
    return figure;
  }

  Figure recorded(const char* name, RunKind kind, View view) const {
    for (const Request& request : recording_plan(catalogue_.find(name))) {
      if (kind_of(request) == kind) return recorded(request, view);
    }
    return {};
  }

  Figure traced(const char* name, View view) const {
    const Experiment& experiment = catalogue_.find(name);
    const TraceJob job{view, requestFor({name}), explain::default_pair(experiment.spec, {})};
    Figure figure = recorded(job.request, view);
    figure.traced = std::make_shared<const Traced>(runTraceJob(experiment, job));
    figure.step = figure.traced->tellingStep();
    return figure;
  }

 private slots:
  void initTestCase() {
    const auto usual = [&](const char* name, View view, Metric metric = Metric::endToEnd) {
      return recorded(requestFor({name}), view, metric);
    };
    const RunOptions everyMode{.experiment = "reduction", .settings = {{"memory", "all"}}};
    figures_ = {
        {"times", usual("matrix-add", View::times)},
        {"times-all", {.results = usual("transpose", View::times).results, .allBars = true}},
        {"times-layouts", usual("aos-vs-soa", View::times, Metric::bandwidth)},
        {"times-ladder", usual("reduction", View::times, Metric::kernel)},
        {"times-few",
         recorded(requestFor({.experiment = "vector-add", .variants = {"cpu-parallel", "per-element"}}),
                  View::times)},
        {"times-modes", usual("zero-copy", View::times)},
        {"times-grid", recorded(requestFor(everyMode), View::times)},
        {"sweep", recorded("vector-add", RunKind::sweep, View::sweep)},
        {"map", recorded("matrix-add", RunKind::launch_map, View::launchMap)},
        {"timeline", usual("overlap", View::timeline)},
        {"timeline-streams", usual("gemv-streams", View::timeline)},
        {"roofline", usual("matmul", View::roofline, Metric::kernel)},
        {"roofline-bytes", usual("transpose", View::roofline, Metric::kernel)},
        {"warps", traced("aos-vs-soa", View::warps)},
        {"warps-branch", traced("divergence", View::warps)},
        {"warps-banks", traced("transpose", View::warps)},
        {"coverage", traced("matrix-add", View::coverage)}};
  }

  // Set WARPGLASS_GALLERY to a folder to look at these slides.
  void noRevealCutsOverlapsOrMovesAnything() {
    const QString keep = qEnvironmentVariable("WARPGLASS_GALLERY");
    for (auto [name, figure] : figures_) {
      const std::size_t count = contenderCount(figure);
      for (const bool presenting : {true, false}) {
        figure.presenting = presenting;
        for (const QSize size : {projector, slide}) {
          const QSizeF page = Sheet(revealing(figure, count), size).page();
          for (const std::size_t shown : {std::size_t{0}, count / 2, count}) {
            if (!keep.isEmpty() && presenting) {
              const QString part = shown == count ? "all" : shown == 0 ? "none" : "half";
              exportChart(revealing(figure, shown),
                          QString("%1/%2-%3-%4.png").arg(keep, part).arg(size.width()).arg(name), size);
            }
            const Sheet sheet(revealing(figure, shown), size);
            QCOMPARE(sheet.page(), page);
            QVERIFY2(clashIn(sheet).isEmpty(),
                     qPrintable(QString("%1, %2 shown: ").arg(name).arg(shown) + clashIn(sheet)));
          }
        }
      }
    }
  }

  void aSlideHasLargeTypeAndSaysItsOrigin() {
    Figure figure = figures_.at("times");
    const Sheet usual(figure, projector);
    figure.presenting = true;
    const Sheet large(figure, projector);
    QVERIFY(typeSizeOf(large, "16 threads") >= 1.4 * typeSizeOf(usual, "16 threads"));
    QVERIFY(typeSizeOf(large, "16 threads") >= 23);
    QCOMPARE(Sheet(figure, slide * 2).page(), Sheet(figure, slide).page());
    QVERIFY(wordsOf(large).contains("Recorded, not live"));
    QCOMPARE(wordsOf(large).filter(QRegularExpression("^H100.* · 20\\d\\d-.* · memory ")).size(), 1);
    QVERIFY(wordsOf(usual).join(u' ').contains("verified") &&
            !wordsOf(large).join(u' ').contains("verified"));

    figure.results.finish.reset();
    figure.results.measurements.back().notes.push_back({.code = "stale", .text = "It has changed."});
    const QString words = wordsOf(Sheet(figure, projector)).join(u' ');
    QVERIFY(words.contains("Incomplete") && words.contains("† kernel changed since"));
  }

  void hiddenResultsShowNowhere() {
    const QRegularExpression result("\\d (ns|µs|ms|s|sectors|written)\\b|×|best|ahead");
    for (const auto& [name, figure] : figures_) {
      QVERIFY2(!wordsOf(Sheet(figure, slide)).filter(result).isEmpty() || figure.view == View::roofline,
               qPrintable(name));
      const Sheet sheet(revealing(figure, 0), slide);
      QCOMPARE(wordsOf(sheet).filter(result), QStringList());
      QVERIFY(wordsOf(sheet).count("?") >= static_cast<qsizetype>(contenderCount(figure)));
      for (int y = 0; y < slide.height(); y += 20) {
        for (int x = 0; x < slide.width(); x += 20)
          QVERIFY2(sheet.detailsAt(QPointF(x, y)).isEmpty() && !sheet.choiceAt(QPointF(x, y)),
                   qPrintable(name));
      }
    }
  }

  void barsAppearOneAtATimeInTheirPlaces() {
    Figure figure = figures_.at("times");
    figure.question = "<b>Who wins?</b> %1";
    const std::size_t count = contenderCount(figure);
    QCOMPARE(count, figure.results.start.main_variants.size());
    const Sheet whole(revealing(figure, count), slide);
    ChartView view;
    for (std::size_t shown = 0; shown <= count; ++shown) {
      const Sheet sheet(revealing(figure, shown), slide);
      QCOMPARE(wordsOf(sheet).count("?"), static_cast<qsizetype>(count - shown));
      QCOMPARE(wordsOf(sheet).contains(figure.question), shown < count);
      view.setFigure(revealing(figure, shown));
      QCOMPARE(view.accessibleDescription() == figure.question, shown < count);
      for (const auto& label : sheet.drawing().labels()) {
        if (label.text.startsWith("Grid-stride"))
          QCOMPARE(std::ranges::count(whole.drawing().labels(), label.box, &Drawing::Label::box), 1);
      }
    }
    QCOMPARE(shownHeadline(revealing(figures_.at("times"), 0)), "Which is fastest?");
    QVERIFY(shownHeadline(revealing({.running = true}, 0)).startsWith("Measuring"));
  }

  void hiddenPointsAreNotRanked() {
    Figure figure = revealing(figures_.at("roofline"), 0);
    const auto names = [&] { return wordsOf(Sheet(figure, slide)).filter(QRegularExpression("^[CG]PU, ")); };
    QStringList asRun;
    for (const Measurement& each : figure.results.measurements) asRun << QString::fromStdString(each.name());
    QCOMPARE(names(), asRun);
    figure.revealed.reset();
    QVERIFY(names() != asRun);
  }

  void aQuestionDoesNotCarryItsAnswer() {
    for (const char* name : {"question.png", "question.svg"}) {
      const std::string path = folder_.filePath(name).toStdString();
      for (const std::size_t shown : {0, 1, 99}) {
        exportFigure(revealing(figures_.at("times"), shown), folder_.filePath(name), projector);
        QCOMPARE(read_file(path).find("warpglass-results") != std::string::npos, shown == 99);
      }
    }
  }

  void saysWhenResultsAreLeftOutOfAPicture() {
    Figure figure = figures_.at("times");
    QVERIFY(exportFigure(figure, folder_.filePath("small.svg"), projector).remarks.empty());
    figure.results.measurements[0].notes.push_back({.code = "long", .text = std::string(8'000'000, 'x')});
    QCOMPARE(exportFigure(figure, folder_.filePath("large.svg"), projector).remarks.at(0).code,
             "picture-left-results-out");
  }

  void chineseWrapsBetweenCharactersButNotBeforeAStop() {
    const QString text = "内核很快，但是传输很慢。（固定内存）更快；“托管内存”最慢！";
    const TextStyle style;
    for (double width = 5 * style.width("内"); width < style.width(text); width += 7) {
      const QStringList lines = style.wrap(text, width);
      QVERIFY(lines.size() > 1);
      QCOMPARE(lines.join(""), text);
      QCOMPARE(lines.filter(QRegularExpression("^[，。）；”！]|[（“]$")), QStringList());
    }
    QCOMPARE(joinSentences({"很快。", "很慢。"}), "很快。很慢。");
    QCOMPARE(joinSentences({"Fast.", "", "Slow."}), "Fast. Slow.");
  }

  void codeIsInAFixedWidthFace() {
    const TextStyle code{.code = true};
    QCOMPARE(code.width("iiii"), code.width("MMMM"));
  }

  void highContrastTextHasSevenToOne() {
    const Theme theme = Theme::highContrast();
    QCOMPARE(contrastOf(theme.text, theme.surface), 21.0);
    for (const QColor& textColor : {theme.text, theme.muted, theme.accent, theme.error}) {
      for (const QColor& ground : {theme.window, theme.surface, theme.selection})
        QVERIFY2(contrastOf(textColor, ground) >= 7, qPrintable(textColor.name() + " on " + ground.name()));
    }
    // Each label of each view, against the commonest colour in its box.
    for (auto [name, figure] : figures_) {
      figure.theme = theme;
      const Sheet sheet(figure, slide);
      const QImage image = renderImage(figure, slide);
      if (qEnvironmentVariableIsSet("WARPGLASS_GALLERY"))
        QVERIFY(image.save(qEnvironmentVariable("WARPGLASS_GALLERY") + "/contrast-" + name + ".png"));
      const double scale = slide.width() / sheet.page().width();
      for (const auto& label : sheet.drawing().labels()) {
        const QRect box = QRectF(label.box.topLeft() * scale, label.box.size() * scale).toRect();
        std::map<QRgb, int> counts;
        for (int y = box.top(); y <= box.bottom(); ++y) {
          for (int x = box.left(); x <= box.right(); ++x) ++counts[image.pixel(x, y)];
        }
        counts.erase(label.style.color.rgb());
        const QRgb ground =
            std::ranges::max_element(counts, {}, [](auto& each) { return each.second; })->first;
        QVERIFY2(contrastOf(label.style.color, QColor(ground)) >= 7, qPrintable(name + ": " + label.text));
      }
    }
  }

  void zoomSizesTextOnScreenOnly() {
    Figure figure = figures_.at("times");
    double smaller = 0;
    for (const double zoom : {0.75, 1.0, 1.25, 2.0}) {
      const Sheet sheet(figure, slide, 0, zoom);
      QVERIFY(!sheet.drawing().isCrowded(sheet.page()));
      QVERIFY(typeSizeOf(sheet, "Upload") > smaller);
      smaller = typeSizeOf(sheet, "Upload");
    }
    ChartView view;
    view.resize(1040, 600);
    view.setFigure(figure);
    const QImage usual = view.grab().toImage();
    figure.theme.zoom = 1.5;
    view.setFigure(figure);
    QVERIFY(view.grab().toImage() != usual);
    QCOMPARE(pictureOf(figure), pictureOf(figures_.at("times")));
  }

  void partsDifferWithoutColour() {
    for (const Theme& theme : {Theme::light(), Theme::dark(), Theme::highContrast()}) {
      for (std::size_t part = 0; part < partCount; ++part) {
        for (std::size_t before = 0; before < part; ++before) {
          const LegendEntry one = legendEntry(part, theme);
          const LegendEntry other = legendEntry(before, theme);
          if (one.label.isEmpty() && other.label.isEmpty()) continue;  // their rows name them
          if (one.color == other.color) continue;  // two names for a time that cannot be divided
          QVERIFY2(
              one.hatch != other.hatch || std::abs(qGray(one.color.rgb()) - qGray(other.color.rgb())) >= 35,
              qPrintable(one.label + " and " + other.label));
        }
      }
    }
  }

  void aGifPlaysEveryMoment() {
    const Figure& figure = figures_.at("warps");
    const QString path = folder_.filePath("warp.GIF");
    QVERIFY(exportFigure(figure, path, {800, 600}).remarks.empty());
    const auto close = [](GifFileType* open) { DGifCloseFile(open, nullptr); };
    const std::unique_ptr<GifFileType, decltype(close)> gif(DGifOpenFileName(qPrintable(path), nullptr),
                                                            close);
    QVERIFY(gif && DGifSlurp(gif.get()) == GIF_OK);
    QVERIFY(gif->ImageCount > 1);
    QCOMPARE(gif->ImageCount, std::ssize(figure.traced->moments));
    QVERIFY(read_file(path.toStdString()).find("NETSCAPE2.0") != std::string::npos);

    const Animation animation(figure, {800, 600});
    std::vector<int> shown(std::size_t{800} * 600);
    for (int index = 0; index < gif->ImageCount; ++index) {
      GraphicsControlBlock control{};
      QCOMPARE(DGifSavedExtensionToGCB(gif.get(), index, &control), GIF_OK);
      const QImage frame = animation.frame(index);
      int worst = 0;
      for (int pixel = 0; pixel < std::ssize(shown); ++pixel) {
        const int entry = gif->SavedImages[index].RasterBits[pixel];
        if (entry != control.TransparentColor) shown[pixel] = gif->SColorMap->Colors[entry].Green;
        worst = std::max(worst, std::abs(shown[pixel] - qGreen(frame.pixel(pixel % 800, pixel / 800))));
      }
      QVERIFY2(worst <= 24, qPrintable(QString::number(worst)));
    }
  }

  void framesAreNumberedInTheWarpsViewOnly() {
    const QDir folder(folder_.filePath("set#1"));
    QVERIFY(folder.mkpath("."));
    const Figure& figure = figures_.at("warps");
    const QStringList files = exportFigure(figure, folder.filePath("step-###.png"), {400, 300}).files;
    QCOMPARE(files.size(), std::ssize(figure.traced->moments));
    QCOMPARE(files.first(), folder.filePath("step-001.png"));
    QVERIFY(QImage(files.first()) != QImage(files.last()));

    QVERIFY(folder.mkdir("late-2.png"));
    QCOMPARE(refusal_of([&] {
               exportFigure(figure, folder.filePath("late-#.png"), {400, 300});
             }).code,
             "path-is-folder");
    QVERIFY(!folder.exists("late-1.png"));

    exportFigure(figures_.at("times"), folder.filePath("run#.png"), {400, 300});
    exportFigure(figure, folder.filePath("one.png"), {400, 300});
    QVERIFY(folder.exists("run#.png") && folder.exists("one.png"));
    QCOMPARE(refusal_of([&] { checkExportName(folder.filePath("a.gif"), View::coverage); }).code,
             "gif-needs-warps");
    QCOMPARE(refusal_of([&] { exportFigure({.view = View::warps}, folder.filePath("a.gif"), slide); }).code,
             "nothing-to-animate");
    QVERIFY(!folder.exists("a.gif"));
  }
};

QTEST_MAIN(TeachingChartsTest)
#include "teaching_charts_test.moc"
