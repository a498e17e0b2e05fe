// Results and pictures from someone who means harm.
#include <QApplication>
#include <QBuffer>
#include <QHelpEvent>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QToolTip>
#include <QXmlStreamReader>

#include "gui/charts/chart_view.hpp"
#include "gui/charts/sheet.hpp"
#include "gui/export/chart_export.hpp"
#include "gui/export/picture_results.hpp"
#include "model/files.hpp"
#include "model/results_file.hpp"
#include "tests/model/refusal.hpp"
#include "tests/report/mutation.hpp"

using namespace warpglass;
using namespace warpglass::gui;

namespace {

constexpr const char* markup = "<img src=x>&lt;";
constexpr View measuredViews[] = {View::times, View::sweep, View::launchMap, View::timeline, View::roofline};

/// Standard output, then standard error.
std::string outputOf(const char* program, const QStringList& arguments) {
  QProcess process;
  process.start(program, arguments);
  process.waitForFinished(-1);
  if (process.exitStatus() != QProcess::NormalExit) qFatal("%s crashed", qPrintable(arguments.join(' ')));
  return process.readAllStandardOutput().toStdString() + process.readAllStandardError().toStdString();
}

std::string recorded(const QString& settings) {
  return outputOf(WARPGLASS_CLI, ("run --on recorded:h100 --format json " + settings).split(' '));
}

/// With hostile text before every string but those under the `kept` keys.
QJsonValue planted(const QJsonValue& value, const QStringList& kept) {
  const QString hostile =
      QString("=HOSTILE();@x,\"%1\t\r\n\x1b]0;x\a\x7f\u009B2J\u202E\u2066\uFFFF") + markup;
  if (value.isString()) return hostile + value.toString();
  QJsonArray array = value.toArray();
  for (QJsonValueRef item : array) item = planted(item, kept);
  QJsonObject object = value.toObject();
  for (const QString& key : object.keys()) {
    if (!kept.contains(key)) object[key] = planted(object[key], kept);
  }
  if (object["type"] == "measurement") object["figures"] = QJsonObject{{hostile, 1}};
  return value.isArray() ? array : (value.isObject() ? object : value);
}

std::string planted(const std::string& lines, const QStringList& kept) {
  std::string text;
  for (const std::string& line : split(trim(lines), "\n")) {
    const QJsonObject event = QJsonDocument::fromJson(line.c_str()).object();
    text +=
        QJsonDocument(planted(event, kept).toObject()).toJson(QJsonDocument::Compact).toStdString() + "\n";
  }
  return text;
}

/// A semicolon counts even between quotes.
bool hasFormula(const std::string& csv) {
  return QString::fromStdString(csv).contains(QRegularExpression("(^|[\n;\t])[\" ]*[=@]|,\"?[=@]"));
}

}  // namespace

class HostileTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;
  std::vector<std::string> samples_;

  QString put(const QString& name, const std::string& bytes) const {
    write_file(folder_.filePath(name).toStdString(), bytes);
    return folder_.filePath(name);
  }

  std::string exported(const Figure& figure, const char* name) const {
    exportChart(figure, folder_.filePath(name), {800, 600});
    return read_file(folder_.filePath(name).toStdString());
  }

  /// The text of a document, which must be well formed and have no element of the hostile text's making.
  static QString wordsOf(const std::string& document) {
    QXmlStreamReader xml(QByteArray::fromStdString(document));
    QString words;
    while (!xml.atEnd()) {
      if (xml.readNext() == QXmlStreamReader::Characters) words += xml.text();
      if (xml.name() == u"img") xml.raiseError("Text became an element.");
    }
    if (xml.hasError()) QTest::qFail(qPrintable(xml.errorString()), __FILE__, __LINE__);
    return words;
  }

  void checkChart(const Figure& figure) const {
    const QString words = wordsOf(exported(figure, "chart.svg"));
    QVERIFY(words.contains(markup) && is_plain(words.toStdString()));
    std::string pdf = exported(figure, "chart.pdf");
    // Newer releases of Qt repeat the title in a packet of XML.
    if (const auto first = pdf.find("<x:xmpmeta"); first != std::string::npos) {
      const auto length = pdf.find("<?xpacket end", first) - first;
      QVERIFY(is_plain(wordsOf(pdf.substr(first, length)).simplified().toStdString()));
      pdf.erase(first, length);
    }
    QVERIFY(pdf.starts_with("%PDF-") && pdf.find("HOSTILE") == std::string::npos);
    QVERIFY(pdf.find("\x20\x2E\x20\x66") ==
            std::string::npos);  // the marks of direction, in its UTF-16 title

    ChartView view;
    view.resize(1040, 600);
    view.setFigure(figure);
    for (int y = 0; y < 600; y += 15) {
      QHelpEvent hover(QEvent::ToolTip, {400, y}, {400, y});
      QApplication::sendEvent(&view, &hover);
      QVERIFY(!QToolTip::text().contains("<img") && is_plain(QToolTip::text().toStdString()));
    }
  }

 private slots:
  void initTestCase() {
    for (const char* settings :
         {"reduction", "vector-add --variant grid-stride --memory pinned", "vector-add --sweep size=4M..16M",
          "vector-add --variant grid-stride --memory resident --sweep block=64,128 --sweep grid=16,auto"}) {
      samples_.push_back(recorded(settings));
      QVERIFY2(read_results(samples_.back()).complete(), settings);
    }
  }

  void textStaysText_data() {
    QTest::addColumn<int>("sample");
    QTest::addColumn<View>("view");
    QTest::newRow("times") << 0 << View::times;
    QTest::newRow("roofline") << 0 << View::roofline;
    QTest::newRow("timeline") << 1 << View::timeline;
    QTest::newRow("sweep") << 2 << View::sweep;
    QTest::newRow("launch map") << 3 << View::launchMap;
  }

  void textStaysText() {
    QFETCH(int, sample);
    QFETCH(View, view);
    Results results = read_results(samples_[sample]);
    results.measurements[0].notes.push_back(say("noisy", "It was noisy."));
    results.measurements.push_back(
        {.variant = "failing", .status = Status::failed, .reason = say("x", "Why.")});
    QStringList kept{"type", "status", "processor"};
    if (view == View::launchMap) kept << "parameter";
    const std::string text = planted(write_results(results), kept);
    const QString file = put("hostile.jsonl", text);
    for (const char* format : {"table", "csv", "json"}) {
      for (const QStringList& command :
           {QStringList{"show", file}, {"compare", file, file}, {"devices", "--on", "recorded:" + file}}) {
        const std::string output = outputOf(WARPGLASS_CLI, command + QStringList{"--format", format});
        QVERIFY2(is_plain(output) && output.find("HOSTILE") != std::string::npos, output.c_str());
        QVERIFY2(format != std::string("csv") || !hasFormula(output), output.c_str());
      }
    }
    const Results hostile = read_results(text);
    QVERIFY(!hasFormula(to_csv(summary_table(hostile), '\t')));
    checkChart({hostile, view});
    checkChart({.results = hostile, .view = view, .overlays = {{hostile}}});
  }

  void refusalsAndRemarksStayText() {
    const QString name = "\x1b[2J\u009B\u202Ename";
    Results results = read_results(samples_[1]);
    results.start.machine.no_gpu = say("x", "HOSTILE\x1b[2J\u202E");
    results.measurements[0].notes = {*results.start.machine.no_gpu};
    const QString good = put("good.jsonl", write_results(results));
    const QString bad =
        put(name, "{\"type\":\"start\",\"format\":1,\"request\":{\"params\":{\"\\u001b\\u009b\":[]}}}");
    const QString lesson = put("lesson.md", "# T\n## S\n```step\nexperiment: \x1b[2J\x9b\u202E\n```\n");
    const QString chart = folder_.filePath("out.png");
    const std::pair<const char*, QStringList> commands[] = {
        {WARPGLASS_CLI, {"show", bad}},
        {WARPGLASS_CLI, {"run", "--request", bad}},
        {WARPGLASS_CLI,
         {"compare", good, put("other.jsonl", planted(samples_[0], {"type", "status", "processor"}))}},
        {WARPGLASS_PROGRAM, {bad, "--export", chart}},
        {WARPGLASS_PROGRAM,
         {"--run", "vector-add", "--memory", "pinned", "--on", "recorded:" + good, "--export", chart}},
        {WARPGLASS_PROGRAM, {"--handout", lesson, "--export", folder_.filePath("out.pdf")}}};
    for (const auto& [program, arguments] : commands) {
      const std::string output = outputOf(program, arguments);
      QVERIFY2(!output.empty() && is_plain(output), output.c_str());
    }
  }

  void everyViewOfDamagedResultsIsDrawn() {
    std::mt19937 random(3);
    const int rounds = std::max(24, qEnvironmentVariableIntValue("WARPGLASS_ROUNDS"));
    for (int round = 0; round < rounds; ++round) {
      const std::string& whole = samples_[round % samples_.size()];
      std::string text = whole;
      for (int change = 0; change < 60; ++change) {
        const std::string next = mutated(text, random);
        if (refusal_of([&] { read_results(next); }).code == "accepted") text = next;
      }
      QVERIFY(text != whole);
      Figure figure{.results = read_results(text), .metric = static_cast<Metric>(random() % 3)};
      if (random() % 3 == 0) figure.overlays = {{read_results(whole)}};
      figure.presenting = random() % 4 == 0;
      for (const View view : measuredViews) {
        figure.view = view;
        const QImage image = renderImage(figure, {400, 240});
        QVERIFY(image != blankImage(image.size(), figure.theme));
      }
    }
  }

  void aChartOfTooManyRowsSaysSo() {
    Results results = read_results(samples_[0]);
    results.measurements.assign(401, results.measurements.back());
    for (const View view : {View::times, View::roofline}) {
      const auto plot = makePlot({results, view});
      QCOMPARE(plot->contenders(), 400U);
      QVERIFY(plot->captions().notes.at(0).text.contains("first 400 measurements of 401"));
    }
  }

  void aDamagedPictureGivesItsResultsOrIsRefused() {
    const Figure figure{read_results(samples_[1])};
    std::mt19937 random(4);
    for (const char* name : {"whole.png", "whole.svg"}) {
      const std::string whole = exported(figure, name);
      int refused = 0;
      for (int round = 0; round < 200; ++round) {
        std::string bytes = whole;
        const std::size_t at =
            round % 2 == 0 ? whole.find("warpglass-results") - 20 + random() % 900 : random() % whole.size();
        bytes.replace(at, random() % 3, 1, static_cast<char>(random()));
        std::vector runs{figure.results};
        refused += refusal_of([&] { runs = resultsInPicture(bytes); }).code == "accepted" ? 0 : 1;
        QVERIFY(runs == std::vector{figure.results});
      }
      QVERIFY(refused > 50 && refused < 200);
    }
  }

  void aPictureDoesNotUnpackWithoutEnd() {
    QImage image(1, 1, QImage::Format_RGB32);
    image.fill(Qt::white);
    image.setText("warpglass-results", QString(20'000'000, u'0'));
    QBuffer png;
    QVERIFY(image.save(&png, "PNG") && png.size() < 100'000);
    COMPARE_TEXT(refusal_of([&] { resultsInPicture(png.data().toStdString()); }).code.substr(0, 8),
                 "picture-");
    const std::string svg =
        "<!DOCTYPE svg [<!ENTITY a 'aaaa'>]><svg><warpglass-results>&a;</warpglass-results></svg>";
    COMPARE_TEXT(refusal_of([&] { resultsInPicture(svg); }).code, "picture-without-results");
    Figure crowd{read_results(samples_[1])};
    crowd.overlays.assign(64, {crowd.results});
    COMPARE_TEXT(refusal_of([&] { resultsInPicture(exported(crowd, "crowd.png")); }).code,
                 "picture-too-many-runs");
  }
};

QTEST_MAIN(HostileTest)
#include "hostile_test.moc"
