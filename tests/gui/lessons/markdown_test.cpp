// Which of a lesson's words are the students', which are the answer, and which are nobody's.
#include <QDir>
#include <QTemporaryDir>
#include <QTest>
#include <QTextBlock>
#include <QTextTable>

#include "gui/lessons/figures.hpp"
#include "gui/lessons/lesson_file.hpp"
#include "gui/lessons/shipped_lessons.hpp"
#include "gui/translation/text.hpp"
#include "model/encoding.hpp"
#include "model/files.hpp"

using namespace warpglass;
using namespace warpglass::gui;

namespace {

const std::string head = "# Title\n\n## Question\n\n";
const std::string settings = "step\nexperiment: vector-add\n";

QString wordsOf(const Prose& prose) {
  return fill(prose, {}).text.plainText().simplified();
}

}  // namespace

class MarkdownTest : public QObject {
  Q_OBJECT

  Catalogue catalogue_ = standard_catalogue();
  QTemporaryDir folder_;

  Lesson read(const std::string& text) const {
    QDir().mkpath(folder_.filePath("course"));
    return readLesson(text, toPath(folder_.filePath("course/mine.md")), catalogue_);
  }

 private slots:
  void textAndAnswerAreToldApart_data() {
    QTest::addColumn<QString>("markdown");
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("answer");
    const auto row = [](const char* markdown, const char* text, const char* answer) {
      QTest::newRow(markdown) << markdown << text << answer;
    };
    row("1. One?\n   > A\n2. Two?\n   > B\n3. Three?", "One? Two? Three?", "1. A 2. B");
    row("1. One?\n> A\n2. Two?\n> B", "One? Two?", "A B");
    row("> A\n### Next\nOpen", "Next Open", "A");
    row("> A\nB\n\nOpen", "Open", "A B");
    row("> Fix it so:\n```\nA = 1;\n```\n\nOpen", "Open", "Fix it so: A = 1;");
    row("> Fix it so:\n\n```\nA = 1;\n```", "", "Fix it so: A = 1;");
    row("> A\n\n```\nopen();\n```", "open();", "A");
    row("> Because\n- A\n- B", "", "Because A B");
    row("<!-- A -->\n\nOpen <!-- B --> <!-- C -- D --> end", "Open end", "");
    row("<!--\n## Hidden step\n\n> A\n--> Open", "Open", "");
    row("Open <!-- A\n\n`B` --> end", "Open end", "");
    row("`<!-- code -->` and `{{code}}`", "<!-- code --> and {{code}}", "");
    row("Open\n    > A\n\n\t> B", "Open", "A B");
    row("\u3000> A\n\n＞ B\n\n>\u00A0C", "", "A B C");
    row("<details>\n> A\n\n<b>x</b> <<<1, 2>>>", "<details> <b>x</b> <<<1, 2>>>", "A");
    row("```\n> prompt\n## comment\n```", "> prompt ## comment", "");
    row("[words](file:///x)\n---\nOpen", "words Open", "");
  }

  void textAndAnswerAreToldApart() {
    QFETCH(const QString, markdown);
    const Lesson lesson = read(head + markdown.toStdString());
    QCOMPARE(lesson.steps.size(), 2);
    QTEST(wordsOf(lesson.steps[1].text), "text");
    QTEST(wordsOf(lesson.steps[1].answer), "answer");
  }

  void pastedMarksMakeSteps() {
    const Lesson lesson =
        read(head + "> A\n\n##\u00A0`__global__` <!-- A -->\n~~~" + settings + "size:\u00A01K\n~~~");
    QCOMPARE(lesson.steps.at(2).title, "`__global__`");
    QVERIFY(lesson.steps.at(2).setup.value().request.params.at("size") == Value(Size{1024}));
  }

  void whatIsLeftOpenOrTooLongIsExplained() {
    QVERIFY(toQt(*failure_of([&] { read(head + "<!-- A\n## B\n"); })).contains("line 5: This comment"));
    const auto tooLong = failure_of([&] { read(std::string(mostLessonBytes + 9, 'x')); });
    QVERIFY(toQt(*tooLong).contains("262,153 bytes, and a lesson may have 262,144"));
  }

  void aCodePageIsReadAndNamed() {
    const Lesson lesson = read("# The lesson\n## In the caf\xE9 of the school\n");
    QCOMPARE(lesson.steps.at(1).title, "In the café of the school");
    QCOMPARE(lesson.notes.at(0).code, "legacy-encoding");
  }

  void aTableIsATable() {
    QTextDocument document;
    setLessonText(document, fill(read(head + "| a | b |\n|---|---|\n| 1 | 2 |\n").steps.at(1).text, {}).text,
                  500);
    const auto* table = qobject_cast<QTextTable*>(document.rootFrame()->childFrames().value(0));
    QVERIFY(table != nullptr && table->rows() == 2 && table->columns() == 2);
    QCOMPARE(table->cellAt(1, 1).firstCursorPosition().block().text(), "2");
  }

  void picturesComeFromTheLessonsFolderAlone() {
    QImage red(2000, 100, QImage::Format_RGB32);
    red.fill(Qt::red);
    QVERIFY(QDir().mkpath(folder_.filePath("course/my pictures")));
    QVERIFY(red.save(folder_.filePath("course/my pictures/a.png")) &&
            red.save(folder_.filePath("private.png")));
    QVERIFY(QFile::link(folder_.filePath("private.png"), folder_.filePath("course/link.png")));
    const std::string outside = folder_.filePath("private.png").toStdString();
    write_file(toPath(folder_.filePath("course/b.svg")),
               "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' width='9' "
               "height='9'><image width='9' height='9' xlink:href='" +
                   outside + "'/></svg>");

    const LessonText shown = fill(read(head + "![a](my%20pictures/a.png)").steps.at(1).text, {}).text;
    QCOMPARE(shown.pictures.at(0).pixelColor(0, 0), Qt::red);
    QTextDocument document;
    setLessonText(document, shown, 300);
    QCOMPARE(document.begin().begin().fragment().charFormat().toImageFormat().width(), 300);

    for (const std::string& name : std::vector<std::string>{"../private.png", outside, "link.png", "b.svg",
                                                            "https://example.invalid/a.png"}) {
      const Lesson lesson = read(head + "![a](" + name + ")");
      QVERIFY(fill(lesson.steps.at(1).text, {}).text.pictures.isEmpty());
      QVERIFY2(toQt(lesson.notes.at(0)).startsWith("mine.md, line 5: The picture"), name.c_str());
    }
  }

  void addingAViewChangesNoByteOfTheLesson() {
    const Setup setup = read(head + "```" + settings + "```").steps.at(1).setup.value();
    const QString path = folder_.filePath("saved.md");
    for (const char* encoding : {"UTF-8", "UTF-16LE"}) {
      const DecodedText style{.encoding = encoding, .line_end = "\r\n"};
      const std::string before = style.encode("\uFEFF" + head + "No last line end, and 5 µs.");
      write_file(toPath(path), before);
      QCOMPARE(appendStep(path, setup, catalogue_), 2);
      const std::string after = read_file(toPath(path));
      QVERIFY(after.starts_with(before));
      QVERIFY(after == style.encode("\uFEFF" + decode_text(after).text));
    }
  }
};

QTEST_MAIN(MarkdownTest)
#include "markdown_test.moc"
