// Experiments' folders and their tasks in the window.
#include <QAction>
#include <QListWidget>
#include <QMenu>

#include "experiments/folders/shipped_folders.hpp"
#include "gui/editor/code_editor.hpp"
#include "gui/lessons/lesson_file.hpp"
#include "gui/lessons/shipped_lessons.hpp"
#include "gui/translation/file_names.hpp"
#include "tests/gui/window_driver.hpp"
#include "tests/tasks/example.hpp"

using namespace warpglass;
using namespace warpglass::gui;
using namespace warpglass::test;

namespace {

/// A window whose runner shares its catalogue, as the program's does.
struct OpenWindow {
  explicit OpenWindow(const QString& drafts = {})
      : session(catalogue, makeRunner(catalogue), optionsWith(drafts)), window(session), user(shown()) {}

  static WindowOptions optionsWith(const QString& drafts) {
    WindowOptions options;
    options.backend = Backend{Backend::Kind::recorded, "h100"};
    options.draftFolder = drafts;
    return options;
  }

  MainWindow& shown() {
    session.begin();
    window.show();
    return window;
  }

  void trigger(const char* name) {
    emit window.findChild<QMenu*>("kernelsMenu")->aboutToShow();
    window.findChild<QAction*>(name)->trigger();
  }

  void awaitPredictions(std::size_t count) {
    user.waitUntil([&] { return user.results().complete() && user.results().measurements.size() == count; });
  }

  /// Types the text in place of the editor's, and gives the list of tests once it has been judged.
  QStringList attempt(const std::string& source) {
    auto* editor = user.find<CodeEditor>("editor");
    editor->selectAll();
    editor->insertPlainText(QString::fromStdString(source));
    user.waitUntil([&] { return session.work().editor.report().isFinal; });
    QStringList rows;
    const auto* list = user.find<QListWidget>("taskTests");
    for (int row = 0; row < list->count(); ++row) rows << list->item(row)->text();
    return rows;
  }

  Catalogue catalogue = standard_catalogue();
  Session session;
  MainWindow window;
  WindowDriver user;
};

}  // namespace

class WindowFoldersTest : public QObject {
  Q_OBJECT

  QTemporaryDir settings_;
  Scratch scratch_;

 private slots:
  void initTestCase() {
    isolateSettings(settings_);
    NEEDS_NVRTC();
  }

  void aFolderGetsAFormAndFollowsItsFiles() {
    OpenWindow room;
    const auto path = scratch_.put(gather_files());
    room.window.openFiles({fromPath(path)});
    room.awaitPredictions(2);
    room.user.type("step", "9");
    room.user.waitUntil([&] { return room.user.results().start.request.params["step"] == Value(Count{9}); });

    write_file(path / "kernels.cu", replace_all(gather_kernels, "i & 3", "i & 1"));
    room.user.waitUntil([&] { return room.user.results().has_faults(); });
    QVERIFY(room.user.results().start.request.params.at("step") == Value(Count{9}));

    write_file(path / "experiment.toml", replace_all(gather_manifest, "threads", "thread"));
    room.user.waitUntil([&] { return room.user.text("bannerText").contains("line 12"); });
    QCOMPARE(room.session.work().forms.chosenId(), "gather");

    write_file(path / "experiment.toml", replace_all(gather_manifest, "step", "hop"));
    room.user.waitUntil([&] { return room.user.results().start.request.params.contains("hop"); });
    room.user.type("hop", "3");
  }

  void aTaskIsHandedOutSolvedAndKept() {
    const QString drafts = fromPath(scratch_.put({}));
    const QString copy = fromPath(scratch_.put({}));
    {
      OpenWindow teacher;
      teacher.window.openFiles({fromPath(scratch_.put(gather_files()))});
      teacher.trigger("exportForStudents");
      teacher.user.answerPicker(copy);
      teacher.user.waitUntil([&] { return teacher.user.text("bannerText").startsWith("Saved"); });
    }
    const std::string solution = gather_with(right_gather);
    {
      OpenWindow student(drafts);
      student.window.openFiles({copy});
      QVERIFY(student.attempt(gather_with("out[i] = 1;"))
                  .at(0)
                  .startsWith("✗ Whole blocks: out[0] is 1, and should be"));
      QVERIFY(student.attempt(gather_with("out[i + 1] = 1;")).at(0).contains("Line 4"));
      const QStringList rows = student.attempt(solution);
      QCOMPARE(rows.filter("✓").size(), 2);
      QVERIFY(rows.at(1).contains("16 traced, and at most 16"));
      QCOMPARE(student.user.find("editStatus")->property("tone").toString(), "solved");
    }
    OpenWindow later(drafts);
    later.user.click("bannerOffer");
    QCOMPARE(later.user.find<CodeEditor>("editor")->toPlainText().toStdString(), solution);
    later.user.waitUntil([&] { return later.user.text("editStatus").startsWith("Solved"); });
  }

  void aNewExperimentOpensWithItsLesson() {
    OpenWindow room;
    const auto path = scratch_.put({});
    room.trigger("newExperiment");
    room.user.answerPicker(fromPath(path));
    room.user.waitUntil([&] { return room.user.results().start.title == "Squares"; });
    const Lesson lesson = openLesson(fromPath(path / "lesson.md"), standard_catalogue());
    QCOMPARE(lesson.steps.size(), 3);

    // A lesson elsewhere finds the folder by its path.
    const QString other = fromPath(scratch_.put({}) / "other.md");
    appendStep(other, lesson.steps[1].setup.value(), room.catalogue);
    QCOMPARE(openLesson(other, standard_catalogue()).steps.at(1).setup.value().request,
             lesson.steps[1].setup.value().request);
  }

  void aHandoutListsTheSolutionOnlyWithItsAnswers() {
    FolderFiles files = gather_files();
    files["lesson.md"] = "# Gather\n\n## Times\n\n```step\nexperiment: gather\n```\n";
    const auto path = scratch_.put(files);
    for (const bool answers : {false, true}) {
      std::vector<std::string> words{"--handout", path / "lesson.md", "--export", path / "handout.pdf",
                                     "--on",      "predicted:h100"};
      if (answers) words.emplace_back("--answers");
      QCOMPARE(run_program(WARPGLASS_PROGRAM, words).status, 0);
      const std::string text = run_program("pdftotext", {path / "handout.pdf", "-"}).out;
      if (text.empty()) QSKIP("Reading the handouts back needs pdftotext.");
      QVERIFY(text.find("private_reference(") != std::string::npos);
      QCOMPARE(text.find("private_solution(") != std::string::npos, answers);
    }
  }

  void aShippedTaskOpensInTheEditor() {
    OpenWindow room;
    room.trigger("task-coalescing");
    room.user.waitUntil(
        [&] { return room.user.text("editStatus") == "Not solved yet. Tests passed: 3 of 5."; });
  }
};

QTEST_MAIN(WindowFoldersTest)
#include "folders_test.moc"
