#include "report/timeline.hpp"

#include <QTest>

#include "gui/charts/sheet.hpp"
#include "gui/export/chart_export.hpp"
#include "report/tracks.hpp"
#include "tests/gui/charts/labels.hpp"
#include "tests/report/constructed.hpp"

using namespace warpglass;
using namespace warpglass::constructed;
using namespace warpglass::gui;

namespace {

constexpr QSize page(1040, 600);

/// The spans are given in milliseconds.
Measurement with(Measurement made, std::vector<Span> spans) {
  for (Span& span : spans) {
    span.start *= 1e-3;
    span.end *= 1e-3;
  }
  made.spans = std::move(spans);
  return made;
}

Measurement plain() {
  return with(gpu("Plain", "pinned", 9, 0.001), {{"thread 0", "wait", "wait", 0, 10},
                                                 {"stream 0", "upload", "x", 0, 6},
                                                 {"stream 0", "kernel", "add<float>", 6, 6.001},
                                                 {"stream 0", "download", "z", 6.001, 9.001}});
}

/// Each thread runs one task itself, and gives eight to its stream.
Measurement tasks(int threads) {
  std::vector<Span> spans;
  for (int thread = 0; thread < threads; ++thread) {
    const std::string number = std::to_string(thread);
    for (int turn = 0; turn < 9; ++turn) {
      const std::string label = "task " + std::to_string(turn * threads + thread) + ", n = 812";
      const double start = turn * (1 + thread * 0.1);
      spans.push_back({"thread " + number, turn == 0 ? "cpu" : "call", label, start, start + 0.02});
      if (turn > 0) spans.push_back({"stream " + number, "kernel", label, start, start + 0.9});
    }
  }
  return with(gpu("Tasks", "pinned", 9, 8), spans);
}

Figure timelineOf(std::vector<Measurement> measurements) {
  return {.results = results_of(std::move(measurements)), .view = View::timeline};
}

std::string titleOf(const Measurement& measurement) {
  return timeline_headline(results_of({measurement}), 0).title.text;
}

QString wordsOf(const Figure& figure) {
  return gui::wordsOf(Sheet(figure, page)).join(u' ');
}

}  // namespace

class TimelineTest : public QObject {
  Q_OBJECT

 private slots:
  void eachThreadIsNextToItsStream() {
    const std::vector<Track> tracks = tracks_of(tasks(12));
    QCOMPARE(tracks.size(), 24U);
    for (std::size_t i = 0; i < tracks.size(); ++i)
      QCOMPARE(tracks[i].name, (i % 2 == 0 ? "thread " : "stream ") + std::to_string(i / 2));
  }

  void theDefaultIsTheMostTelling() {
    Measurement tuned = tasks(4);
    tuned.role = Role::tuned;
    const Measurement serial = with(cpu(1, 5), {{"thread 0", "cpu", "task 0", 0, 5}});
    QCOMPARE(default_timeline(results_of({serial, plain(), tuned, tasks(2)})), std::optional<std::size_t>(3));
    QCOMPARE(default_timeline(results_of({serial, plain(), tuned})), std::optional<std::size_t>(1));
    QCOMPARE(default_timeline(results_of({cpu(1, 5), serial})), std::optional<std::size_t>(1));
    const Measurement backwards = with(plain(), {{"stream 0", "kernel", "add", 2, 1}});
    QVERIFY(timeline_choices(results_of({backwards, without_time(plain(), Status::wrong, "No")})).empty());
  }

  void theHeadlineComesFromTheSpans() {
    QVERIFY(titleOf(plain()).starts_with("“GPU, Plain” spends 90"));
    QCOMPARE(titleOf(tasks(4)), "“GPU, Tasks” ran 4 of its 36 tasks on the host, and 32 on the GPU");
    const Measurement overlapped =
        with(plain(), {{"stream 0", "upload", "a", 0, 6}, {"stream 1", "download", "b", 2, 10}});
    QVERIFY(titleOf(overlapped).find("overlapping for 40") != std::string::npos);
    const Measurement queued =
        with(plain(), {{"stream 0", "upload", "a", 0, 5}, {"stream 1", "upload", "b", 0, 10}});
    QCOMPARE(timeline_headline(results_of({queued}), 0).title.code, "timeline-shared-bus");
    const Measurement mapped = with(gpu("Plain", "mapped", 2, 2), {{"stream 0", "kernel", "add", 1, 2}});
    QCOMPARE(timeline_headline(results_of({mapped}), 0).title.code, "timeline-fetching");
  }

  void noLabelIsCutOrOverlapped() {
    for (const Measurement& each : {plain(), tasks(1), tasks(4), tasks(12), tasks(64)}) {
      for (const QSize size : {page, QSize(480, 280), QSize(600, 1200)}) {
        const Sheet sheet(timelineOf({each}), size, 0.85);
        QVERIFY(sheet.drawing().labels().size() > tracks_of(each).size());
        QCOMPARE(clashIn(sheet), "");
      }
    }
    QCOMPARE(Sheet(timelineOf({tasks(12)}), page).page(), QSizeF(page));
  }

  void aVeryShortSpanCanBeSeenAndPointedAt() {
    const Figure figure = timelineOf({plain()});
    const QImage image = renderImage(figure, page);
    const Sheet sheet(figure, page);
    QStringList details;
    for (int y = 0; y < image.height() && details.isEmpty(); y += 8) {
      for (int x = 0; x < image.width() && details.isEmpty(); ++x) {
        if (image.pixel(x, y) == figure.theme.kernel.rgb()) details = sheet.detailsAt(QPointF(x, y));
      }
    }
    QCOMPARE(details.mid(0, 2), QStringList({"add<float>", "Kernel: 1.00 µs"}));
  }

  void showsTheFocusIfItHasSpans() {
    Figure figure = timelineOf({cpu(1, 5), plain(), tasks(2)});
    figure.focus = 1;
    QVERIFY(wordsOf(figure).startsWith("“GPU, Plain”"));
    QVERIFY(wordsOf(figure).contains("one sample"));
    for (const std::size_t stale : {0, 9}) {
      figure.focus = stale;
      QVERIFY(wordsOf(figure).startsWith("“GPU, Tasks”"));
    }
    QVERIFY(wordsOf(timelineOf({cpu(1, 5)})).contains("press Run"));
  }
};

QTEST_MAIN(TimelineTest)
#include "timeline_test.moc"
