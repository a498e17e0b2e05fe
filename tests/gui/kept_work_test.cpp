// The window loses no work of its user's, and gives none away.
#include <QAbstractButton>
#include <QAction>
#include <QDir>
#include <QLineEdit>
#include <QMessageBox>
#include <QProcess>
#include <QTest>

#include "gui/editor/code_editor.hpp"
#include "gui/export/chart_export.hpp"
#include "gui/export/opened_file.hpp"
#include "gui/export/picture_results.hpp"
#include "gui/state/draft_store.hpp"
#include "gui/state/preferences.hpp"
#include "gui/state/run_history.hpp"
#include "gui/translation/text.hpp"
#include "model/files.hpp"
#include "model/results_file.hpp"
#include "tests/gui/window_driver.hpp"

using namespace warpglass;
using namespace warpglass::gui;

namespace {

const Backend recorded{Backend::Kind::recorded, "h100"};

QStringList keptTexts(const QString& folder) {
  QStringList damaged;
  QStringList texts;
  for (const Draft& draft : DraftStore(folder).read(damaged)) texts << toQt(draft.edit.source);
  texts.sort();
  return texts;
}

}  // namespace

class KeptWorkTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;
  Results measured_;

  int program(const QString& arguments) const {
    QProcess process;
    process.setWorkingDirectory(folder_.path());
    process.start("env", QStringList{"CUDA_VISIBLE_DEVICES=", WARPGLASS_PROGRAM} + arguments.split(' '));
    return process.waitForFinished(-1) ? process.exitCode() : -1;
  }

  std::string contents(const QString& name) const { return read_file(toPath(folder_.filePath(name))); }

 private slots:
  void initTestCase() {
    isolateSettings(folder_);
    QCOMPARE(program("--run vector-add --size 257 --on cpu --out kept.jsonl --export kept.png"), 0);
    measured_ = read_results(contents("kept.jsonl"));
  }

  void aRunThatMeasuresNothingKeepsTheOldFiles() {
    const std::string before = contents("kept.jsonl") + contents("kept.png");
    QCOMPARE(program("--run transfer --on cpu --out kept.jsonl --export kept.png"), 0);
    QVERIFY(contents("kept.jsonl") + contents("kept.png") == before);
  }

  void anOutputIsNeverAnInput() {
    const std::string before = contents("kept.jsonl") + contents("kept.png");
    QCOMPARE(program("kept.png --export kept.png"), 2);
    QCOMPARE(program("--run vector-add --size 257 --on recorded:kept.jsonl --out kept.jsonl --export a.png"),
             2);
    QCOMPARE(program("--run vector-add --size 257 --on cpu --out a.csv --export ./a.csv"), 2);
    QVERIFY(contents("kept.jsonl") + contents("kept.png") == before);
  }

  void twoWindowsKeepADraftEach() {
    const QString folder = folder_.filePath("shared-edits");
    const DraftStore store(folder);
    QStringList damaged;
    Draft first{.id = "a", .experiment = "vector-add", .edit = {"per-element", "first"}};
    store.keep(first);
    Draft second = store.read(damaged).at(0);
    Draft third = second;

    second.edit.source = "second";
    store.keep(second);
    QCOMPARE(keptTexts(folder), QStringList({"first", "second"}));
    // The first window writes again and closes, and the third has not seen that.
    first.edit.source = "first again";
    store.keep(first);
    first = {};
    store.forget(third);
    third.edit.source = "third";
    store.keep(third);
    QCOMPARE(keptTexts(folder), QStringList({"first again", "second", "third"}));
  }

  void revertKeepsTheWorkForTheNextStart() {
    const QString folder = folder_.filePath("reverted-edits");
    {
      WindowDriver user(makeRunner(standard_catalogue()),
                        WindowOptions{.backend = recorded, .draftFolder = folder});
      user.chooseTab("Code");
      user.click("editCopy");
      QTest::keyClicks(user.find<CodeEditor>("editor"), "/* an hour */");
      user.click("revertEdit");
      QVERIFY(!user.find<CodeEditor>("editor")->toPlainText().contains("an hour"));
    }
    QVERIFY(keptTexts(folder).value(0).contains("an hour"));
  }

  void twoWindowsKeepEachOthersHistoryAndSettings() {
    const QString folder = folder_.filePath("history");
    for (int round = 0; round < 10; ++round) {
      RunHistory one(folder);
      RunHistory other(folder);
      for (RunHistory* history : {&one, &other})
        measured_.replay([&](const Event& event) { history->add(event); });
      one.endRun();
      other.endRun();
    }
    QCOMPARE(RunHistory(folder).entries().size(), 20);

    const WindowOptions atStart{.arrangement = {.recentFiles = {"/old"}}};
    saveChanges(atStart, {.theme = ThemeChoice::dark, .arrangement = {.recentFiles = {"/one", "/old"}}});
    saveChanges(atStart, {.metric = Metric::kernel, .arrangement = {.recentFiles = {"/other", "/old"}}});
    const WindowOptions saved = savedOptions();
    QCOMPARE(saved.arrangement.recentFiles, QStringList({"/other", "/one", "/old"}));
    QVERIFY(saved.theme == ThemeChoice::dark && saved.metric == Metric::kernel);
  }

  void numberedFramesAskBeforeTheyReplace() {
    write_file(toPath(folder_.filePath("frame-002.png")), "mine");
    WindowDriver user(makeRunner(standard_catalogue()), recorded);
    user.chooseTab("Warps");
    auto* frames = user.window.findChild<QAction*>("export-frames");
    user.waitUntil([&] { return frames->isEnabled(); });
    for (const auto answer : {QMessageBox::No, QMessageBox::Yes}) {
      QVERIFY(contents("frame-002.png") == "mine" && !QFile::exists(folder_.filePath("frame-001.png")));
      frames->trigger();
      auto* name = user.find<QLineEdit>("fileNameEdit");
      name->setText(folder_.filePath("frame.png"));
      QTest::keyClick(name, Qt::Key_Return);
      QTRY_VERIFY(user.window.findChild<QMessageBox*>() != nullptr);
      user.window.findChild<QMessageBox*>()->button(answer)->click();
      QTRY_VERIFY(user.window.findChild<QMessageBox*>() == nullptr);
    }
    user.waitUntil([&] { return contents("frame-002.png").starts_with("\x89PNG"); });
  }

  void aPictureHoldsNoSourceUnlessAsked() {
    Figure figure{measured_};
    figure.results.start.request.edit = Edit{"per-element", "// SOLUTION"};
    figure.overlays = {{figure.results}};
    for (const bool asked : {false, true}) {
      figure.carriesSource = asked;
      for (const char* name : {"slide.png", "slide.svg"}) {
        exportChart(figure, folder_.filePath(name), {640, 400});
        const std::vector<Results> runs = resultsInPicture(contents(name));
        QCOMPARE(runs.size(), 2);
        for (const Results& run : runs) {
          QCOMPARE(write_results(run).find("SOLUTION") != std::string::npos, asked);
          QVERIFY(run.measurements == measured_.measurements);
        }
      }
      WindowDriver user(makeRunner(standard_catalogue()), recorded);
      user.window.openFiles({folder_.filePath("slide.png")});
      QCOMPARE(user.visible("editor") != nullptr, asked);
    }
  }

  void aNameThatIsNotUtf8Opens() {
    const std::filesystem::path name = toPath(folder_.filePath("课程")) / "caf\xE9.jsonl";
    create_directory(name.parent_path());
    save_results(name, measured_);
    QCOMPARE(toPath(fromPath(name)), name);
    WindowDriver user(makeRunner(standard_catalogue()), recorded);
    user.window.openFiles({fromPath(name)});
    QVERIFY(user.results().measurements == measured_.measurements);
    QCOMPARE(user.window.options().arrangement.recentFiles, QStringList{fromPath(name)});
    const std::string command =
        "cd '" + name.parent_path().string() + "' && " WARPGLASS_PROGRAM " caf*.jsonl --export \xE9.csv";
    QCOMPARE(std::system(command.c_str()), 0);
    QVERIFY(exists(name.parent_path() / "\xE9.csv"));
  }
};

QTEST_MAIN(KeptWorkTest)
#include "kept_work_test.moc"
