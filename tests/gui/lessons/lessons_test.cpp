#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QTextBlock>
#include <QTextDocument>
#include <random>

#include "gui/charts/sheet.hpp"
#include "gui/charts/traced.hpp"
#include "gui/lessons/figures.hpp"
#include "gui/lessons/handout.hpp"
#include "gui/lessons/lesson_file.hpp"
#include "gui/lessons/shipped_lessons.hpp"
#include "gui/translation/language.hpp"
#include "gui/translation/text.hpp"
#include "model/files.hpp"
#include "model/text.hpp"
#include "model/units.hpp"
#include "tests/gui/untranslated.hpp"

using namespace warpglass;
using namespace warpglass::gui;

namespace {

constexpr const char* sample =
    "# Layout\n\nThe cover.\n\n"
    "## Which?\n\n"
    "```step\nexperiment: aos-vs-soa\nvariants: aos, soa\nmetric: kernel\npredict: yes\n```\n\n"
    "Of {{setting size}} records, `{{not a figure}}`.\n\n"
    "> It takes {{kernel soa}}.\n> {{if faster soa aos}}Won{{else}}Lost{{end}}: {{versus aos soa}}.\n";

Venue recorded(const char* card) {
  return {Backend{Backend::Kind::recorded, card}};
}

QString plainText(const LessonText& text) {
  QTextDocument document;
  setLessonText(document, text, 500);
  return document.toPlainText();
}

/// The figures and conditions, whatever their order.
QStringList slotsOf(const Prose& prose) {
  QStringList found;
  for (const Piece& piece : prose) {
    if (piece.kind == Piece::Kind::html) continue;
    found << toQt(piece.text + piece.parameter);
    for (const Entrant& entrant : piece.entrants) found.last() += " " + toQt(entrant.variant);
  }
  found.sort();
  return found;
}

}  // namespace

class LessonsTest : public QObject {
  Q_OBJECT

  Lesson read(const std::string& text) const { return readLesson(text, "mine.md", catalogue_); }

  StepOutcome outcomeOf(const LessonStep& step, const Venue& venue) const {
    return step.setup ? runStep(*step.setup, catalogue_, *runner_, venue, {}, {}) : StepOutcome{};
  }

  /// What is wrong with one step, as the current language shows it.
  static QStringList faultsOf(const LessonStep& step, const StepOutcome& outcome) {
    QStringList faults;
    QString words = step.title;
    for (const Prose* prose : {&step.text, &step.answer}) {
      FilledProse filled = fill(*prose, outcome.figure);
      if (filled.unfilled > 0) faults << "an unfilled figure: " + filled.text.html;
      words +=
          "\n" + LessonText{filled.text.html.remove(QRegularExpression("(?s)<code.*?</code>"))}.plainText();
    }
    if (step.text.empty() && step.answer.empty()) faults << "no text";
    if (outcome.failure) faults << toQt(*outcome.failure);
    if (step.setup) {
      if (!outcome.hasChart()) faults << "no chart";
      for (const Measurement& each : outcome.figure.results.measurements) {
        if (!is_timed(each)) faults << toQt(each.name(true)) + " has no time";
      }
      for (const bool presenting : {false, true}) {
        Figure figure = outcome.figure;
        figure.presenting = presenting;
        if (!makePlot(figure)->showsResults() && !isTraced(figure.view)) faults << "an empty view";
        const Sheet sheet(figure, {1024, 768});
        for (const auto& label : sheet.drawing().labels()) words += label.style.code ? "" : "\n" + label.text;
      }
    }
    if (currentLanguage() == Language::chinese) faults << untranslatedWords(words, {"float", "double"});
    return faults;
  }

  int program(const QStringList& arguments, QString& errors) const {
    QProcess process;
    process.setWorkingDirectory(folder_.path());
    process.start(WARPGLASS_PROGRAM, arguments);
    process.waitForFinished(120'000);
    errors = process.readAllStandardError();
    return process.exitCode();
  }

  Catalogue catalogue_ = standard_catalogue();
  std::unique_ptr<Runner> runner_ = makeRunner(catalogue_);
  QTemporaryDir folder_;

 private slots:
  void cleanup() { useLanguage(Language::english); }

  void everyStepOfEveryShippedLessonIsWholeInBothLanguages_data() {
    QTest::addColumn<QString>("id");
    for (const QString& id : shippedLessons(catalogue_)) QTest::newRow(qPrintable(id)) << id;
  }

  void everyStepOfEveryShippedLessonIsWholeInBothLanguages() {
    QFETCH(const QString, id);
    const Lesson english = openLesson(id, catalogue_);
    const QStringList paragraphs = shippedText(id).split("\n\n");
    useLanguage(Language::chinese);
    const Lesson chinese = openLesson(id, catalogue_);
    QCOMPARE(chinese.steps.size(), english.steps.size());
    QVERIFY(english.steps.size() >= 4);
    for (const QString& paragraph : shippedText(id).split("\n\n"))
      QVERIFY2(paragraph.startsWith("```") || !paragraphs.contains(paragraph), qPrintable(paragraph));

    QStringList faults;
    for (std::size_t i = 0; i < english.steps.size(); ++i) {
      QCOMPARE(slotsOf(chinese.steps[i].text), slotsOf(english.steps[i].text));
      QCOMPARE(slotsOf(chinese.steps[i].answer), slotsOf(english.steps[i].answer));
      for (const char* card : {"h100", "h200"}) {
        const StepOutcome outcome = outcomeOf(english.steps[i], recorded(card));
        for (const Lesson* lesson : {&english, &chinese}) {
          useLanguage(lesson == &english ? Language::english : Language::chinese);
          for (const QString& fault : faultsOf(lesson->steps[i], outcome))
            faults << QString("step %1, %2: %3").arg(i).arg(card, fault);
        }
      }
    }
    QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
  }

  void figuresComeFromTheResults() {
    const LessonStep step = read(sample).steps.at(1);
    StepOutcome outcome = outcomeOf(step, recorded("h100"));
    auto& measured = outcome.figure.results.measurements;
    QCOMPARE(plainText(fill(step.text, outcome.figure).text), "Of 8,388,608 records, {{not a figure}}.");
    measured.at(0).seconds->kernel = Stats{0.006, 0.006, 0.006, 9};
    measured.at(1).seconds->kernel = Stats{0.002, 0.002, 0.002, 9};
    QCOMPARE(plainText(fill(step.answer, outcome.figure).text), "It takes 2.00 ms. Won: 3.0× slower.");
    measured.at(1).seconds->kernel = measured.at(0).seconds->kernel;
    QCOMPARE(plainText(fill(step.answer, outcome.figure).text), "It takes 6.00 ms. Lost: about as fast.");

    const FilledProse onCpu = fill(step.answer, outcomeOf(step, {Backend{Backend::Kind::cpu}}).figure);
    QCOMPARE(plainText(onCpu.text), "It takes [not measured]. : [not measured].");
    QCOMPARE(onCpu.unfilled, 3);
  }

  void aMistakeNamesItsLine_data() {
    QTest::addColumn<QString>("right");
    QTest::addColumn<QString>("wrong");
    QTest::addColumn<int>("line");
    QTest::addColumn<QString>("names");
    const auto row = [](const char* right, const char* wrong, int line, const char* names) {
      QTest::newRow(wrong) << right << wrong << line << names;
    };
    row("# Layout", "Layout", 1, "title");
    row("## Which?", "Which?", 7, "heading");
    row("aos-vs-soa", "aos-vs-sao", 8, "aos-vs-soa");
    row("experiment: aos-vs-soa", "fields: 2", 7, "experiment:");
    row("aos, soa", "aos, sao", 9, "soa");
    row("metric: kernel", "metrc: kernel", 10, "metric");
    row("metric: kernel", "metric kernel", 10, "name: value");
    row("metric: kernel", "block: 33x32", 10, "1,056");
    row("metric: kernel", "size: abc", 10, "abc");
    row("metric: kernel", "variants: aos", 10, "twice");
    row("metric: kernel", "sweep: size=1K..4K\nview: timeline", 11, "timeline");
    row("metric: kernel", "run: rm -rf x", 10, "run");
    row("yes\n```\n", "yes\n", 7, "never closed");
    row("The cover.", "{{gpu}}", 3, "settings");
    row("{{setting size}}", "{{setting size", 14, "two braces");
    row("{{kernel soa}}", "{{kernl soa}}", 16, "kernel");
    row("{{kernel soa}}", "{{kernel tuned}}", 16, "tuned");
    row("{{kernel soa}}", "{{kernel soa@pinned}}", 16, "pinned");
    row("{{kernel soa}}", "{{sectors soa}}", 16, "warps");
    row("{{end}}", "{{else}}", 17, "condition");
    row("{{end}}", " ", 17, "end");
  }

  void aMistakeNamesItsLine() {
    QFETCH(const QString, right);
    QFETCH(const QString, wrong);
    QFETCH(const int, line);
    QFETCH(const QString, names);
    const auto why = failure_of([&] { read(QString(sample).replace(right, wrong).toStdString()); });
    QVERIFY(why);
    QVERIFY2(toQt(*why).startsWith(QString("mine.md, line %1: ").arg(line)), why->text.c_str());
    QVERIFY2(toQt(*why).contains(names), why->text.c_str());
  }

  void aLessonReadsTheSameHoweverItWasSaved() {
    const QString windows = QChar(0xFEFF) + QString(sample).trimmed().replace("\n", "\r\n");
    const std::string wide(reinterpret_cast<const char*>(windows.utf16()), 2 * windows.size());
    for (const std::string& bytes : {windows.toStdString(), wide}) {
      const Lesson lesson = read(bytes);
      QCOMPARE(lesson.title(), "Layout");
      QVERIFY(lesson.steps.at(1).setup->request == read(sample).steps.at(1).setup->request);
      QCOMPARE(slotsOf(lesson.steps.at(1).answer), slotsOf(read(sample).steps.at(1).answer));
    }
  }

  void pastALimitItIsRefused() {
    std::string many = "# Many\n";
    for (std::size_t i = 0; i < mostLessonSteps; ++i) many += "## Step\n";
    QCOMPARE(read(many).steps.size(), mostLessonSteps + 1);
    QVERIFY(failure_of([&] { read(many + "## More\n"); }).value().text.ends_with("200 steps."));
    QCOMPARE(failure_of([&] { read(many + std::string(mostLessonBytes, 'x')); }).value().code,
             "lesson-too-long");
  }

  void aDamagedLessonIsReadOrRefusedByLine() {
    std::mt19937 random(8);
    const std::string whole = shippedText("tour").toStdString();
    int refused = 0;
    for (int round = 0; round < 300; ++round) {
      std::string text = round % 10 == 0 ? whole : sample;
      for (int change = 0; change < 3; ++change) {
        const std::size_t at = random() % text.size();
        text.replace(at, random() % 4, text.substr(random() % text.size(), random() % 8));
      }
      const auto why = failure_of([&] { read(text); });
      QVERIFY2(!why || why->code == "lesson-mistake", text.c_str());
      refused += why ? 1 : 0;
    }
    QVERIFY(refused > 30 && refused < 300);
  }

  void everyViewCanBeAddedToALessonAndComesBackTheSame() {
    const QString path = folder_.filePath("new/My <own> lesson.md");
    std::size_t count = 0;
    for (const char* lines : {"view: times\nmetric: bandwidth\nsize: 1043x1041", "view: sweep",
                              "view: launch-map", "view: roofline", "view: timeline\nfocus: tuned",
                              "view: warps\nmoment: 2\ntraced-warp: 1", "view: coverage"}) {
      const LessonStep step =
          read(std::string("# A\n## B\n```step\nexperiment: matrix-add\n") + lines + "\n```").steps.at(1);
      const Figure first = outcomeOf(step, recorded("h100")).figure;
      QCOMPARE(appendStep(path, setupOf(first), catalogue_), ++count);
      const LessonStep added = openLesson(path, catalogue_).steps.back();
      const Figure second = outcomeOf(added, recorded("h100")).figure;
      QVERIFY2(second.view == first.view && second.metric == first.metric, lines);
      QVERIFY2(second.focus == first.focus && second.step == first.step, lines);
      QVERIFY2(isTraced(first.view) || second.results.measurements == first.results.measurements, lines);
      QCOMPARE(plainText(fill(added.answer, second).text), makePlot(first)->captions().headline);
    }
    QCOMPARE(openLesson(path, catalogue_).title(), "My <own> lesson");

    const QString other = folder_.filePath("notes.md");
    write_file(toPath(other), "Not a lesson.\n");
    QVERIFY(failure_of([&] { appendStep(other, read(sample).steps.at(1).setup.value(), catalogue_); }));
    QCOMPARE(read_file(toPath(other)), "Not a lesson.\n");
  }

  void handoutsAreWrittenWithNoDisplay() {
    write_file(toPath(folder_.filePath("mine.md")), sample);
    QString errors;
    const QStringList handout{"--on",      "recorded:h100", "--language", "en",
                              "--handout", "mine.md",       "--export"};
    QCOMPARE(program(handout + QStringList{"plain.pdf", "--export", "charts/"}, errors), 0);
    QCOMPARE(program(handout + QStringList{"answers.pdf", "--answers"}, errors), 0);
    QCOMPARE(QDir(folder_.filePath("charts")).entryList(QDir::Files), QStringList{"01-aos-vs-soa-times.png"});
    QVERIFY(read_file(toPath(folder_.filePath("plain.pdf"))).find("/Subtype /Image") == std::string::npos);
    QCOMPARE(program(handout + QStringList{"x.png"}, errors), 2);
    QCOMPARE(program({"--handout", "tuor", "--export", "x.pdf"}, errors), 2);
    QVERIFY2(errors.contains("tour"), qPrintable(errors));

    const auto textOf = [&](const QString& name) {
      QProcess reader;
      reader.start("pdftotext", {folder_.filePath(name), "-"});
      return reader.waitForFinished() ? QString(reader.readAllStandardOutput()) : QString();
    };
    const QString plain = textOf("plain.pdf");
    const QString answers = textOf("answers.pdf");
    if (plain.isEmpty()) QSKIP("Reading the handouts back needs pdftotext.");
    for (const char* words : {"Which?", "8,388,608", "__global__", "H100", "Recorded"})
      QVERIFY2(plain.contains(words) && answers.contains(words), words);
    for (const char* words : {"Won", "faster", "µs"})
      QVERIFY2(!plain.contains(words) && answers.contains(words), words);
  }
};

QTEST_MAIN(LessonsTest)
#include "lessons_test.moc"
