#include "model/files.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QProcess>
#include <QTest>

#include "gui/translation/text.hpp"
#include "model/results_file.hpp"
#include "report/table.hpp"
#include "tests/gui/window_driver.hpp"

using namespace warpglass;
using namespace warpglass::gui;

/// What goes in and out as files: through the window, and through the real program with no display.
class FilesTest : public QObject {
  Q_OBJECT

  struct Outcome {
    int status = -1;  ///< -1 for a crash
    QString out;
    QString err;
  };

  QTemporaryDir folder_;

  QString path(const QString& name) const { return folder_.filePath(name); }
  QString contents(const QString& name) const { return toQt(read_file(toPath(path(name)))); }

  Outcome program(const QString& arguments, const QString& platform = {}) const {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) environment.remove(name);
    if (!platform.isEmpty()) environment.insert("QT_QPA_PLATFORM", platform);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder_.path());
    process.start(WARPGLASS_PROGRAM, QProcess::splitCommand(arguments));
    if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit) return {};
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
  }

  /// Measures a small matrix through the window.
  static Results measure(WindowDriver& user) {
    user.chooseExperiment("matrix-add");
    user.type("size", "33x1");
    user.type("block", "32x4");
    user.run();
    return user.results();
  }

 private slots:
  void initTestCase() { isolateSettings(folder_); }

  void exportsEveryFormatFromTheMenu() {
    StagedRunner::Stage stage;
    WindowDriver user(stage);
    QVERIFY(!user.find("saveButton")->isEnabled());
    const Results results = measure(user);

    auto* size = user.window.findChild<QLineEdit*>("exportSize");
    QTest::keyClicks(size, "1600x900");
    QTest::keyClick(size, Qt::Key_Return);
    for (const Qt::Key format : {Qt::Key_P, Qt::Key_S, Qt::Key_D, Qt::Key_V}) {
      user.chooseFromMenu("exportButton", format);
      user.answerPicker(path("menu"));
      QVERIFY(user.text("bannerText").startsWith("Saved"));
    }
    QCOMPARE(QImage(path("menu.png")).size(), QSize(1600, 900));
    QVERIFY(contents("menu.svg").contains("1 thread"));
    QVERIFY(contents("menu.pdf").startsWith("%PDF"));
    QCOMPARE(contents("menu.csv"), toQt(to_csv(data_table(results))));

    user.press(Qt::Key_E, Qt::ControlModifier);
    user.answerPicker(path("menu.bmp"));
    QVERIFY(user.text("bannerText").contains("must end in"));
  }

  void copiesTheChartAndTheTable() {
    StagedRunner::Stage stage;
    WindowDriver user(stage);
    const Table table = summary_table(measure(user));
    const QClipboard* clipboard = QGuiApplication::clipboard();
    user.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
    QCOMPARE(clipboard->image().size(), defaultExportSize);
    user.press(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
    QCOMPARE(clipboard->text(), toQt(to_csv(table, '\t')));

    user.chooseTab("Table");
    user.find("table")->setFocus();
    user.press(Qt::Key_Down);
    user.press(Qt::Key_C, Qt::ControlModifier);
    QCOMPARE(clipboard->text(), toQt(to_csv({table.headings, {table.rows.at(1)}}, '\t')));
  }

  void savedResultsOpenWithTheirSettings() {
    StagedRunner::Stage stage;
    Results saved;
    {
      WindowDriver user(stage);
      saved = measure(user);
      user.click("saveButton");
      user.answerPicker(path("saved"));
    }
    WindowDriver user(stage);
    user.press(Qt::Key_O, Qt::ControlModifier);
    user.answerPicker(path("saved.jsonl"));
    QVERIFY(user.results() == saved);
    QCOMPARE(user.find<QLineEdit>("field-size")->text(), "33x1");
    QCOMPARE(user.find<QLineEdit>("field-block")->text(), "32x4");

    write_file(toPath(path("notes.jsonl")), "not results\n");
    user.click("openButton");
    user.answerPicker(path("notes.jsonl"));
    QVERIFY(user.text("bannerText").contains("notes.jsonl"));
    QVERIFY(user.results() == saved);
  }

  void opensResultsFromAnotherVersion() {
    StagedRunner::Stage stage;
    WindowDriver user(stage);
    Results results = measure(user);
    const Catalogue catalogue = standard_catalogue();
    const VariantSpec& variant = catalogue.find("matrix-add").spec.variant("stride-1d");
    results.start.request.experiment = "from-the-future";
    results.measurements.at(0).kernel = KernelUsed{variant.file, variant.kernel, "another hash"};
    save_results(toPath(path("future.jsonl")), results);

    user.window.openFiles({path("future.jsonl")});
    QVERIFY(user.results() == results);
    QVERIFY(user.visible("unknownExperiment"));
    QVERIFY(!user.find("run")->isEnabled());
    user.chooseTab("Code");
    QVERIFY(user.text("sourceWarning").contains("different version"));
  }

  void programExportsWithNoDisplay() {
    const Outcome ran = program(
        "--run Vector_Add --size 1K --on cpu --theme dark --export-size 800x600 --out run.jsonl "
        "--export run.png --export run.csv");
    QVERIFY2(ran.status == 0, qPrintable(ran.err));
    QCOMPARE(ran.out, "run.png\nrun.csv\n");
    const QImage chart(path("run.png"));
    QCOMPARE(chart.size(), QSize(800, 600));
    QCOMPARE(chart.pixelColor(1, 1), Theme::dark().surface);
    Results results = load_results(toPath(path("run.jsonl")));
    QCOMPARE(contents("run.csv"), toQt(to_csv(data_table(results))));

    QCOMPARE(program("--export again.svg run.jsonl --metric bandwidth").status, 0);
    QVERIFY(contents("again.svg").contains("B/s"));

    Measurement& spoiled = results.measurements.at(0);
    spoiled.status = Status::wrong;
    spoiled.reason = say("staged", "Element 3 is off.");
    spoiled.seconds.reset();
    save_results(toPath(path("wrong.jsonl")), results);
    const Outcome wrong = program("wrong.jsonl --export wrong.png");
    QCOMPARE(wrong.status, 1);
    QVERIFY(wrong.err.contains("Element 3 is off."));
    QVERIFY(QFile::exists(path("wrong.png")));
  }

  void programExportsARecording() {
    const Outcome ran = program("--run matrix-add --on recorded:h100 --out played.jsonl --export played.png");
    QVERIFY2(ran.status == 0, qPrintable(ran.err));
    QVERIFY(load_results(toPath(path("played.jsonl"))).start.origin == Origin::recorded);
    const Outcome other = program("--run matrix-add --size 1237 --on recorded:h100 --export no.png");
    QCOMPARE(other.status, 2);
    QVERIFY2(other.err.contains("not recorded"), qPrintable(other.err));
  }

  void programComparesFilesAndPictures() {
    QCOMPARE(program("--run vector-add --on cpu --size 1K --out old.jsonl --export old.png").status, 0);
    QCOMPARE(program("--run vector-add --on cpu --size 2K --out new.jsonl --export new.svg").status, 0);
    QCOMPARE(program("--run matrix-add --on cpu --size 8 --export other.png").status, 0);
    const Outcome both = program("old.png new.jsonl --export both.png --export both.csv");
    QVERIFY2(both.status == 0, qPrintable(both.err));
    QVERIFY(contents("both.csv").contains("\nold.png,") && contents("both.csv").contains("\nnew.jsonl,"));
    const RunGroup carried = readFile(path("both.png")).runs;
    QVERIFY(carried.at(0).results == load_results(toPath(path("old.jsonl"))));
    QVERIFY(carried.at(1).results == load_results(toPath(path("new.jsonl"))));

    for (const char* files : {"old.png other.png", "old.png absent.jsonl", "both.png both.png new.svg"}) {
      QCOMPARE(program(files + QString(" --export no.png")).status, 2);
    }
    QVERIFY(!QFile::exists(path("no.png")));
    QVERIFY2(!QFile::exists(path("data")), "An export must write no history");
  }

  void programShowsTheViewThatSuitsTheResults() {
    const Outcome ran =
        program("--run vector-add --on cpu --sweep size=1K..4K --out sweep.jsonl --export auto.png");
    QVERIFY2(ran.status == 0, qPrintable(ran.err));
    QCOMPARE(program("sweep.jsonl --view sweep --export named.png").status, 0);
    QCOMPARE(QImage(path("auto.png")), QImage(path("named.png")));

    const Outcome unfit = program("sweep.jsonl --view timeline --export no.png");
    QCOMPARE(unfit.status, 2);
    QVERIFY2(unfit.err.contains("Use --view sweep."), qPrintable(unfit.err));
  }

  void programGivesOneReasonForManySkippedPoints() {
    const Outcome map = program("--run stride --on recorded:h100 --view launch-map --export map.png");
    QCOMPARE(map.status, 0);
    QCOMPARE(map.err.count("That grid would miss"), 1);
    QVERIFY2(map.err.contains("More points were skipped"), qPrintable(map.err));
  }

  void programRefuses_data() {
    QTest::addColumn<QString>("arguments");
    QTest::addColumn<QString>("words");
    QTest::newRow("suffix") << "--run vector-add --out no.jsonl --export no.bmp"
                            << ".png";
    QTest::newRow("folder") << "--run vector-add --out no.jsonl --export missing/no.png"
                            << "missing/no.png";
    QTest::newRow("experiment") << "--run vector-ad --export no.png"
                                << "vector-add";
    QTest::newRow("block") << "--run vector-add --block 1025 --export no.png"
                           << "1,025";
    QTest::newRow("metric") << "--run vector-add --metric speed --export no.png"
                            << "bandwidth";
    QTest::newRow("view") << "--run vector-add --view swep --export no.png"
                          << "sweep";
    QTest::newRow("no map") << "--run gemv-streams --view launch-map --export no.png"
                            << "launch map";
    QTest::newRow("unfit view") << "--run vector-add --sweep size=1,2 --view times --export no.png"
                                << "--view sweep";
    QTest::newRow("no source") << "--export no.png"
                               << "--run";
    QTest::newRow("no such file") << "absent.jsonl --export no.png"
                                  << "absent.jsonl";
    QTest::newRow("stray option") << "--size 5"
                                  << "--run";
    QTest::newRow("no display") << ""
                                << "no display";
  }

  void programRefuses() {
    QFETCH(QString, arguments);
    QFETCH(QString, words);
    const Outcome outcome = program(arguments);
    QCOMPARE(outcome.status, 2);
    QVERIFY2(outcome.err.contains(words), qPrintable(outcome.err));
    QVERIFY(!QFile::exists(path("no.png")) && !QFile::exists(path("no.jsonl")));
  }

  void programDoesNotAbortWhenQtCannotStart() {
    const Outcome outcome = program("", "no-such-platform");
    QCOMPARE(outcome.status, 2);
    QVERIFY(outcome.err.contains("--export"));
  }

  void programExplainsItself() {
    const Outcome help = program("--help");
    QCOMPARE(help.status, 0);
    QVERIFY(help.out.contains("warpglass --run matrix-add"));
    QCOMPARE(program("--version").out, "warpglass " + toQt(version()) + '\n');
  }
};

QTEST_MAIN(FilesTest)
#include "files_test.moc"
