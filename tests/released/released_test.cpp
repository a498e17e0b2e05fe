// The files in files/ are from the first release, commit 1e1d789, and every later release must open them
// whole. Never write them again: add the files of a new format beside them.
#include <QDir>
#include <QTest>

#include <nlohmann/json.hpp>

#include "gui/editor/code_editor.hpp"
#include "gui/export/opened_file.hpp"
#include "gui/lessons/shipped_lessons.hpp"
#include "gui/state/preferences.hpp"
#include "gui/state/run_history.hpp"
#include "gui/translation/text.hpp"
#include "model/files.hpp"
#include "model/results_file.hpp"
#include "model/text.hpp"
#include "tests/gui/window_driver.hpp"

using namespace warpglass;
using namespace warpglass::gui;

namespace {

const Backend recorded{Backend::Kind::recorded, "h100"};

/// The first value in the file that saving the runs again would lose or change; empty if there is none.
QString firstLoss(const QString& file, const std::vector<Results>& runs) {
  std::string saved;
  for (const Results& run : runs) saved += write_results(run);
  const auto before = split(trim(read_file(toPath(file))), "\n");
  const auto after = split(trim(saved), "\n");
  if (before.size() != after.size()) return "some events";
  for (std::size_t i = 0; i < before.size(); ++i) {
    for (const auto& change :
         nlohmann::json::diff(nlohmann::json::parse(before[i]), nlohmann::json::parse(after[i]))) {
      if (change["op"] != "add") return toQt(change.dump());
    }
  }
  return {};
}

}  // namespace

class ReleasedTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;
  Catalogue catalogue_ = standard_catalogue();

  QString copyOf(const QString& name) const {
    const QString copy = folder_.filePath(name);
    std::filesystem::copy(toPath(RELEASED_FILES + name), toPath(copy));
    return copy;
  }

 private slots:
  void initTestCase() { isolateSettings(folder_); }

  void resultsAndRecordings() {
    for (const QString name : {"edited.jsonl", "sweep.jsonl", "recording.jsonl"})
      QCOMPARE(firstLoss(RELEASED_FILES + name, load_runs(toPath(RELEASED_FILES + name))), "");
    for (const Results& run : load_runs(RELEASED_FILES "recording.jsonl")) {
      Results played;
      makeRunner(catalogue_)
          ->run({Backend::Kind::recorded, RELEASED_FILES "recording.jsonl"}, run.start.request,
                [&](const Event& event) { played.add(event); }, {});
      QCOMPARE(played.measurements.size(), run.measurements.size());
      QVERIFY(played.measurements.back().seconds == run.measurements.back().seconds);
    }
  }

  void picturesWithTheirSource() {
    for (const QString name : {"edited.png", "edited.svg"}) {
      QCOMPARE(firstLoss(RELEASED_FILES "edited.jsonl", {readFile(RELEASED_FILES + name).runs.at(0).results}),
               "");
      WindowDriver user(makeRunner(catalogue_), recorded);
      user.window.openFiles({RELEASED_FILES + name});
      QVERIFY(user.find<CodeEditor>("editor")->toPlainText().endsWith("The teacher's own note: 5 µs.\n"));
    }
  }

  void lessons() {
    const Lesson added = openLesson(RELEASED_FILES "added_view.md", catalogue_);
    QVERIFY(added.steps.at(1).setup.value().request.params.at("size") == Value(Size{65'536}));
    QCOMPARE(added.steps.at(1).answer.at(1).text, "headline");

    const Lesson tour = openLesson(RELEASED_FILES "tour.md", catalogue_);
    const QString text = toQt(read_file(RELEASED_FILES "tour.md"));
    QCOMPARE(tour.steps.size(), text.count("\n## ") + 1);
    QCOMPARE(std::ranges::count_if(tour.steps, [](const LessonStep& step) { return step.setup.has_value(); }),
             text.count("```step"));
    qsizetype figures = 0;
    for (const LessonStep& step : tour.steps) {
      for (const Prose* prose : {&step.text, &step.answer})
        figures += std::ssize(*prose) - std::ranges::count(*prose, Piece::Kind::html, &Piece::kind);
    }
    QCOMPARE(figures, text.count("{{"));
  }

  void settings() {
    QDir().mkpath(folder_.filePath("warpglass"));
    QVERIFY(QFile::copy(RELEASED_FILES "warpglass.conf", folder_.filePath("warpglass/warpglass.conf")));
    WindowOptions options = savedOptions();
    options.backend = recorded;
    WindowDriver user(makeRunner(catalogue_), options);
    const WindowOptions shown = user.window.options();
    QVERIFY(shown.theme == ThemeChoice::dark);
    QCOMPARE(shown.arrangement.experiment, "aos-vs-soa");
    QCOMPARE(shown.arrangement.tab, "warps");
    for (const QString& field : options.arrangement.forms.at("aos-vs-soa"))
      QVERIFY2(shown.arrangement.forms.at("aos-vs-soa").contains(field), qPrintable(field));
  }

  void history() {
    const auto entries = RunHistory(copyOf("history")).entries();
    QCOMPARE(entries.size(), 1);
    QCOMPARE(firstLoss(entries[0].path, {readFile(entries[0].path).runs.at(0).results}), "");
  }

  void drafts() {
    WindowDriver user(makeRunner(catalogue_),
                      WindowOptions{.backend = recorded, .draftFolder = copyOf("edits")});
    user.click("bannerOffer");
    const QString text = user.find<CodeEditor>("editor")->toPlainText();
    QVERIFY(text.startsWith("// dst += src") && text.endsWith("// kept: 5 µs"));
  }
};

QTEST_MAIN(ReleasedTest)
#include "released_test.moc"
