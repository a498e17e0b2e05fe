#include <QClipboard>
#include <QDir>
#include <QDropEvent>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMimeData>
#include <QTest>
#include <QTreeWidget>
#include <QWindow>

#include "gui/charts/chart_view.hpp"
#include "gui/export/chart_export.hpp"
#include "gui/main_window/recent_files.hpp"
#include "gui/state/run_history.hpp"
#include "gui/translation/text.hpp"
#include "model/files.hpp"
#include "model/results_file.hpp"
#include "tests/gui/window_driver.hpp"

using namespace warpglass;
using namespace warpglass::gui;

/// Baselines, dropped files and the history, through the window.
class CompareTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;
  StagedRunner::Stage stage_;
  Results small_;  ///< these two are of vector-add
  Results large_;
  Results matrix_;

  QString path(const QString& name) const { return folder_.filePath(name); }

  QString write(const QString& name, const std::string& bytes) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    write_file(toPath(path(name)), bytes);
    return path(name);
  }

  QString write(const QString& name, const Results& results) const {
    return write(name, write_results(results));
  }

  WindowDriver keepingHistoryIn(const QString& name) {
    return WindowDriver(std::make_unique<StagedRunner>(stage_), Backend{}, path(name));
  }

  static Results measure(WindowDriver& user, const QString& size, const QString& experiment = "vector-add") {
    user.chooseExperiment(experiment);
    user.type("size", size);
    user.run();
    return user.results();
  }

  static Figure chart(WindowDriver& user) { return user.find<ChartView>("chart")->figure(); }

  /// Offers a move, as a file manager does, and says whether it was taken as a copy.
  static bool drop(QWidget* target, const QMimeData& data) {
    const QPoint where = target->mapTo(target->window(), target->rect().center());
    const Qt::DropActions actions = Qt::MoveAction | Qt::CopyAction;
    QDragEnterEvent enter(where, actions, &data, Qt::LeftButton, Qt::ShiftModifier);
    QDropEvent release(where, actions, &data, Qt::LeftButton, Qt::ShiftModifier);
    QCoreApplication::sendEvent(target->window()->windowHandle(), &enter);
    if (!enter.isAccepted()) return false;
    QCoreApplication::sendEvent(target->window()->windowHandle(), &release);
    QCoreApplication::sendPostedEvents();
    return release.isAccepted() && release.dropAction() == Qt::CopyAction;
  }

  static bool drop(WindowDriver& user, const QStringList& paths, const QString& target = "chart") {
    QList<QUrl> urls;
    for (const QString& each : paths) urls << QUrl::fromLocalFile(each);
    QMimeData data;
    data.setUrls(urls);
    return drop(user.find(target), data);
  }

  static QTreeWidget* showHistory(WindowDriver& user) {
    user.window.activateWindow();
    user.waitUntil([&user] { return user.window.isActiveWindow(); });
    user.press(Qt::Key_H, Qt::ControlModifier);
    return user.find<QTreeWidget>("historyRuns");
  }

 private slots:
  void initTestCase() {
    isolateSettings(folder_);
    WindowDriver user(stage_);
    small_ = measure(user, "1K");
    large_ = measure(user, "2K");
    matrix_ = measure(user, "8x8", "matrix-add");
  }

  void laterRunsAreOverlaidOnThePinnedOne() {
    WindowDriver user(stage_);
    const Results baseline = measure(user, "1K");
    QVERIFY(!user.visible("comparing"));
    user.press(Qt::Key_B, Qt::ControlModifier);
    QVERIFY(user.text("comparing").contains("pinned"));
    QVERIFY(chart(user).overlays.empty());

    measure(user, "2K");
    const Results latest = measure(user, "4K");
    QVERIFY(chart(user).results == latest);
    QCOMPARE(chart(user).overlays.size(), 1U);
    QVERIFY(chart(user).overlays[0].results == baseline);

    measure(user, "8x8", "matrix-add");
    QVERIFY(chart(user).overlays.empty() && !user.visible("comparing"));
    user.chooseExperiment("vector-add");
    user.click("clearComparison");
    QVERIFY(chart(user).overlays.empty() && !user.visible("comparing"));
    QVERIFY(chart(user).results == latest);
  }

  void droppedRecordingsCompareButNotWithThemselves() {
    Results other = small_;
    other.start.date = "2020-01-01T00:00:00Z";
    WindowDriver user(stage_);
    const auto playFrom = [&](const QString& name, const Results& results) {
      QVERIFY(drop(user, {write(name, write_results(results) + write_results(matrix_))}));
      user.waitUntil([&] { return user.results().start.date == results.start.date; });
    };
    user.type("size", "1K");
    playFrom("monday.jsonl", other);
    user.press(Qt::Key_B, Qt::ControlModifier);
    playFrom("tuesday.jsonl", small_);
    QCOMPARE(chart(user).overlays.at(0).results.start.date, other.start.date);
    playFrom("wednesday.jsonl", other);
    QVERIFY(chart(user).overlays.empty() && user.text("comparing").contains("pinned"));
  }

  void filesJoinTheChartUntilItIsFull() {
    WindowDriver user(stage_);
    const Results own = measure(user, "4K");
    const auto compareWith = [&](const QString& file) {
      user.chooseFromMenu("compareButton", Qt::Key_F);
      user.answerPicker(file);
    };
    compareWith(write("matrix.jsonl", matrix_));
    QVERIFY(user.text("bannerText").contains("another experiment"));
    for (const char* name : {"a.jsonl", "b.jsonl", "c.jsonl", "d.jsonl"}) compareWith(write(name, small_));
    QVERIFY(user.text("bannerText").startsWith("d.jsonl was left out"));
    QVERIFY(chart(user).results == own);
    QCOMPARE(chart(user).overlays.size(), 3U);
    QCOMPARE(chart(user).overlays[0].name, "a.jsonl");

    user.chooseFromMenu("compareButton", Qt::Key_B);
    compareWith(write("later.jsonl", large_));
    QVERIFY(chart(user).results == large_);
    QVERIFY(chart(user).overlays.at(0).results == own);
  }

  void droppedFilesOverlayUnderTheirNames() {
    WindowDriver user(stage_);
    // On a text field, which would otherwise take the names as typing.
    QVERIFY(drop(user,
                 {write("matrix.jsonl", matrix_), write("secret/<b>old.jsonl", small_),
                  write("bad.jsonl", "not results\n"), write("secret/=new.jsonl", large_)},
                 "field-size"));
    QVERIFY(user.text("bannerText").contains("bad.jsonl. Line 1"));
    QVERIFY(chart(user).results == large_);
    QVERIFY(chart(user).overlays.at(0).results == small_);
    QCOMPARE(user.text("comparing"), "Comparing =new.jsonl with the baseline, <b>old.jsonl");

    user.press(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
    const QString table = QGuiApplication::clipboard()->text();
    QVERIFY2(table.contains("\n<b>old.jsonl\t") && table.contains("\n'=new.jsonl\t"), qPrintable(table));
    for (const Qt::Key format : {Qt::Key_S, Qt::Key_V}) {
      user.chooseFromMenu("exportButton", format);
      user.answerPicker(path("both"));
    }
    for (const char* name : {"both.svg", "both.csv"}) {
      const QString exported = toQt(read_file(toPath(path(name))));
      QVERIFY2(exported.contains("old.jsonl") && !exported.contains("secret"), name);
    }

    user.chooseExperiment("matrix-add");
    QVERIFY(chart(user).results == matrix_ && chart(user).overlays.empty());
  }

  void filesOfOneNameAreToldApartWithoutTheirFolders() {
    WindowDriver user(stage_);
    QVERIFY(drop(user, {write("first/run.jsonl", small_), write("second/run.jsonl", large_)}));
    const QStringList names = namesOfRuns(chart(user));
    QVERIFY(names.at(0) != names.at(1));
    QVERIFY(!names.join(' ').contains("first"));
  }

  void exportedPicturesReopenWithTheirOverlays() {
    const Figure exported{.results = large_, .overlays = {{small_, "old"}}};
    const auto reopens = [&](const std::function<bool(WindowDriver&)>& act) {
      WindowDriver user(stage_);
      if (!act(user)) return false;
      user.waitUntil([&user] { return user.text("bannerText") != "Reading…"; });
      const Figure shown = chart(user);
      return shown.results == large_ && shown.overlays.size() == 1 && shown.overlays[0].results == small_;
    };
    for (const char* name : {"slide.png", "slide.svg"}) {
      exportChart(exported, path(name), {800, 600});
      QVERIFY2(reopens([&](WindowDriver& user) { return drop(user, {path(name)}, "topBar"); }), name);
    }
    QMimeData encoded;
    encoded.setData("image/png", QByteArray::fromStdString(read_file(toPath(path("slide.png")))));
    QVERIFY(reopens([&](WindowDriver& user) { return drop(user.find("chart"), encoded); }));
    QMimeData decoded;
    decoded.setImageData(QImage(path("slide.png")));
    QVERIFY(reopens([&](WindowDriver& user) { return drop(user.find("chart"), decoded); }));
  }

  void whatCannotBeOpenedLosesNothing() {
    WindowDriver user(stage_);
    QVERIFY(drop(user, {write("old.jsonl", small_), write("new.jsonl", large_)}));
    const QString text = toQt(write_results(small_));
    QVERIFY(drop(
        user, {write("newer.jsonl", QString(text).replace("\"format\":1", "\"format\":2").toStdString())}));
    QVERIFY(user.text("bannerText").contains("Line 1") && user.text("bannerText").contains("format"));

    QImage screenshot(40, 40, QImage::Format_RGB32);
    screenshot.fill(Qt::white);
    QMimeData picture;
    picture.setImageData(screenshot);
    QVERIFY(drop(user.find("chart"), picture));
    QVERIFY(user.text("bannerText").startsWith("Cannot open the dropped picture."));
    QMimeData link;
    link.setUrls({QUrl("https://example.org/run.jsonl")});
    QVERIFY(!drop(user.find("chart"), link));
    QVERIFY(chart(user).results == large_ && chart(user).overlays.size() == 1);

    QVERIFY(drop(user, {write("cut.jsonl", text.chopped(8).toStdString())}));
    QVERIFY(user.text("bannerText").startsWith("cut.jsonl: The results are incomplete"));
    QVERIFY(chart(user).results.measurements == small_.measurements && !chart(user).results.finish);
  }

  void largeFilesAreReadInTheBackgroundAndInOrder() {
    WindowDriver user(stage_);
    const QString padded = write("padded.jsonl", write_results(small_) + std::string(1 << 20, ' '));
    user.window.openFiles({padded});
    user.window.openFiles({write("matrix.jsonl", matrix_)});
    QCOMPARE(user.text("bannerText"), "Reading…");
    user.waitUntil([&] { return user.results() == matrix_; });
    QVERIFY(!user.visible("bannerText"));
    user.chooseExperiment("vector-add");
    QVERIFY(user.results() == small_);
  }

  void historyOutlastsTheWindow() {
    Results first;
    Results second;
    {
      WindowDriver user = keepingHistoryIn("kept");
      QVERIFY(!QFile::exists(path("kept")));
      first = measure(user, "1K");
      second = measure(user, "2K");
      stage_.refuse = true;
      user.run();
    }
    write("kept/run-20990101T000000000Z-1-0001.jsonl", "damaged");

    WindowDriver user = keepingHistoryIn("kept");
    QTreeWidget* runs = showHistory(user);
    QCOMPARE(runs->topLevelItemCount(), 2);
    QVERIFY(runs->topLevelItem(0)->text(3).startsWith("size 2K"));
    QTest::keyClick(runs, Qt::Key_Return);
    QVERIFY(chart(user).results == second);
    QCOMPARE(user.window.findChild<RecentFiles*>()->paths().filter(path("kept")), QStringList());

    QTest::keyClick(showHistory(user), Qt::Key_Down);
    user.click("historyOverlay");
    QVERIFY(chart(user).results == second);
    QVERIFY(chart(user).overlays.at(0).results == first);

    user.chooseExperiment("matrix-add");
    QCOMPARE(showHistory(user)->topLevelItemCount(), 2);
    QVERIFY(!user.find("historyOverlay")->isEnabled());
  }

  void historyKeepsTheNewestMeasuredRuns() {
    const QString others = write("full/mine.jsonl", small_);
    RunHistory history(path("full"));
    const auto run = [&history](Results results, Count seed, Origin origin) {
      results.start.request.seed = seed;
      results.start.origin = origin;
      results.replay([&history](const Event& next) { history.add(next); });
      history.endRun();
    };
    for (int seed = 1; seed <= RunHistory::mostKept + 2; ++seed) run(small_, seed, Origin::live);
    run(small_, 0, Origin::recorded);
    run({.start = small_.start}, 0, Origin::live);

    const auto entries = history.entries();
    QCOMPARE(entries.front().start.request.seed, RunHistory::mostKept + 2);
    QCOMPARE(entries.back().start.request.seed, 3);
    QCOMPARE(QDir(path("full")).entryList(QDir::Files | QDir::Hidden).size(), RunHistory::mostKept + 1);
    QVERIFY(QFile::exists(others));
  }

  void anUnwritableHistoryStopsNothing() {
    write("blocked", "a file where the folder should be");
    WindowDriver user = keepingHistoryIn("blocked");
    QVERIFY(measure(user, "1K").complete());
    user.waitUntil([&user] { return user.text("bannerText").contains("not in the history"); });
    QVERIFY(measure(user, "2K").complete());
    QCOMPARE(showHistory(user)->topLevelItemCount(), 0);
    QVERIFY(!user.find("historyOpen")->isEnabled());
  }
};

QTEST_MAIN(CompareTest)
#include "compare_test.moc"
