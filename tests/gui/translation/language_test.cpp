#include "gui/translation/language.hpp"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QProcess>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTest>
#include <set>

#include "backends/shipped.hpp"
#include "experiments/catalogue.hpp"
#include "explain/variant_launch.hpp"
#include "gui/charts/sheet.hpp"
#include "gui/charts/traced.hpp"
#include "gui/state/trace_job.hpp"
#include "gui/state/views.hpp"
#include "gui/translation/text.hpp"
#include "gui/widgets/glossary.hpp"
#include "model/json.hpp"
#include "model/results_file.hpp"
#include "model/text.hpp"
#include "report/clause.hpp"
#include "report/footer.hpp"
#include "report/headline.hpp"
#include "report/matching.hpp"
#include "report/roofline.hpp"
#include "report/table.hpp"
#include "tests/gui/untranslated.hpp"
#include "tests/gui/window_driver.hpp"

using namespace warpglass;
using namespace warpglass::gui;

namespace {

/// Gathers what is shown, and keeps one example of each way in which it is still English.
class Harvest {
 public:
  void add(const QString& shown, const QStringList& allowed = {}) {
    seen_.insert(shown);
    if (const QStringList left = untranslatedWords(shown, allowed); !left.isEmpty())
      english_[left.join(' ')] = shown;
  }
  void add(const Message& message) { add(toQt(message)); }
  void add(const Figure& figure) {
    const Sheet sheet(figure, {1920, 1080});
    for (const Drawing::Label& label : sheet.drawing().labels()) {
      if (!label.style.code) add(label.text);
    }
    for (int y = 200; y < 1000; y += 50) {
      for (const QString& line : sheet.detailsAt(QPointF(900, y))) add(line);
    }
  }

  void verify(qsizetype leastSeen) const {
    for (const QString& example : english_) qWarning().noquote() << example;
    QCOMPARE(english_.size(), 0);
    QVERIFY2(seen_.size() >= leastSeen, qPrintable(QString::number(seen_.size())));
  }

 private:
  QSet<QString> seen_;
  QMap<QString, QString> english_;
};

}  // namespace

class LanguageTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;
  Catalogue catalogue_ = standard_catalogue();
  std::vector<Results> recorded_;

  /// What the program prints, and then the file that it wrote, if it wrote `out.csv`.
  QByteArray outputOf(const QString& program, const QString& arguments, const QString& locale) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", locale);
    environment.insert("LANGUAGE", locale.left(5));
    environment.insert("LOCPATH", folder_.path());
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder_.path());
    QFile file(folder_.filePath("out.csv"));
    file.remove();
    process.start(program, arguments.split(' '));
    if (!process.waitForFinished(120'000) || process.exitCode() != 0) return {};
    return file.open(QIODevice::ReadOnly) ? file.readAll() : process.readAllStandardOutput();
  }

  void verifyOutputIsTheSameIn(const QString& locale) {
    const QString settings = "gemv-streams --on recorded:h100";
    const QString chart = "--run " + settings + " --export out.csv --language ";
    const QByteArray table = outputOf(WARPGLASS_PROGRAM, chart + "en", "C.UTF-8");
    QVERIFY(table.contains("Bound by "));
    QCOMPARE(outputOf(WARPGLASS_PROGRAM, chart + "zh_CN", locale), table);
    const QByteArray events = outputOf(WARPGLASS_CLI, "run " + settings + " --format json", "C.UTF-8");
    QVERIFY(events.contains("Bound by "));
    QCOMPARE(outputOf(WARPGLASS_CLI, "run " + settings + " --format json", locale), events);
  }

 private slots:
  void initTestCase() {
    isolateSettings(folder_);
    for (const char* name : {"h100", "h200"}) {
      for (Results& run : read_runs(shipped_text(name).value())) recorded_.push_back(std::move(run));
    }
  }
  void init() { useLanguage(Language::chinese); }

  void switchesAndSwitchesBack() {
    QCOMPARE(currentLanguage(), Language::chinese);
    QCOMPARE(phrase("Matrix add"), "矩阵加法");
    QCOMPARE(glossary().front().name, "核函数（Kernel）");
    useLanguage(Language::english);
    QCOMPARE(currentLanguage(), Language::english);
    QCOMPARE(phrase("Matrix add"), "Matrix add");
    QCOMPARE(glossary().front().name, "Kernel");
    useLanguage(Language::chinese);
    QCOMPARE(useLanguageOrEnglish(Language::english), "");
    QCOMPARE(currentLanguage(), Language::english);
  }

  void readsTheNameOfALanguage() {
    QCOMPARE(parseLanguage("zh-cn"), Language::chinese);
    QCOMPARE(parseLanguage("en"), Language::english);
    QVERIFY(!parseLanguage("system"));
    QVERIFY_THROWS_EXCEPTION(Refusal, parseLanguage("fr"));
  }

  void translatesMessagesInsideEachOther() {
    using namespace findings;
    const Message claim = against(term("the GPU"), {Verdict::slower, 3.1}, cpu_noun({.cpu_threads = 16}));
    const Message title =
        framed(claim, transfers(true)).inside("At its best, {message}").inside("{message}.");
    QCOMPARE(toQt(title.text),
             "At its best, the GPU is 3.1× slower than 16 CPU threads, transfers included.");
    const QString chinese = "最好情况下，GPU 比 16 个 CPU 线程慢 3.1×（含传输）。";
    QCOMPARE(toQt(title), chinese);

    const auto stored = [](const std::string& line) {
      return std::get<Measurement>(decode_event(line).value()).reason.value();
    };
    const std::string line = encode_event(Measurement{.reason = title});
    QCOMPARE(toQt(stored(line)), chinese);
    // A text that someone has changed is shown as they left it.
    QCOMPARE(toQt(stored(replace_all(line, title.text, "Something else."))), "Something else.");

    QCOMPARE(toQt(describe(Comparison{Verdict::faster, 3})), "快 3.0×");
    QCOMPARE(toQt(Roof{.name = "DRAM", .rate = 3160e9}.label()), "DRAM，3,160 GB/s");
    QCOMPARE(phrase("NVIDIA GeForce RTX 4090"), "NVIDIA GeForce RTX 4090");
  }

  void leavesAUsersTextAlone() {
    for (const char* typed : {"size 4, Naive", "{typed} %1 <b>", "a”, transfers included. “b", "Plain."}) {
      const QString shown = toQt(say("bad", "“{typed}” is not a whole number.", {{"typed", typed}}));
      QVERIFY2(shown.contains(typed), qPrintable(shown));
    }
    QCOMPARE(toQt(clause("“{typed}” is not a whole number.", {{"typed", "size"}})), "“size”不是整数。");
    QCOMPARE(toQt(clause("Cannot read {file}: {cause}.",
                         {{"file", "Naive, size 2"}, {"cause", "No such file or directory"}})),
             "无法读取 Naive, size 2：没有这个文件或目录。");
  }

  void leavesWhatItDoesNotKnowInEnglish() {
    std::string tangled;
    while (tangled.size() < 1400) tangled += "At size 1, a and b to c. ";
    for (const std::string& text : {std::string("A newer version says this, and the block is large."),
                                    tangled, std::string(1'000'000, ','), std::string("Naive\0x", 7)}) {
      QCOMPARE(phrase(text), toQt(text));
    }
    QCOMPARE(toQt(clause("A newer version says {this}.", {{"this", term("Naive")}})),
             "A newer version says Naive.");
  }

  void tellsEnglishFromNames() {
    QCOMPARE(untranslatedWords("GPU，Naive 比 one 快"), QStringList({"Naive", "one"}));
    QCOMPARE(untranslatedWords("NVIDIA H100 上 cuBLAS 和 add_aos 用时 1.5 ms，见 kernels/add.cu"),
             QStringList());
  }

  void translatesEverySentenceOfTheRecordings() {
    Harvest harvest;
    for (const Results& run : recorded_) {
      for (const Measure measure : {Measure::end_to_end, Measure::kernel, Measure::bandwidth}) {
        const Headline story = headline(run, measure);
        harvest.add(story.title);
        for (const Message& detail : story.details) harvest.add(detail);
      }
      for (const Message& words : footer(run, false)) harvest.add(words);
      const Table table = summary_table(run);
      for (const std::string& heading : table.headings) harvest.add(phrase(heading));
      for (const auto& row : table.rows) {
        for (const Cell& cell : row) harvest.add(cell.message.value_or(term(cell.text)));
      }
      for (const Measurement& each : run.measurements) {
        for (const auto& message : {each.reason, each.verdict, each.kernel_verdict}) {
          if (message) harvest.add(*message);
        }
      }
    }
    harvest.verify(5000);
  }

  void translatesEveryViewOfTheRecordings() {
    Harvest harvest;
    std::map<std::string, const Results*> drawn;
    for (const Results& run : recorded_) {
      const Request& request = run.start.request;
      const std::string sort =
          request.experiment + (request.sweeps.empty() ? "" : request.sweeps.front().parameter);
      if (!drawn.emplace(sort + run.start.machine.gpu->name, &run).second) continue;
      const Results* other = drawn.emplace(sort, &run).first->second;
      for (const View view : {View::times, View::sweep, View::launchMap, View::timeline, View::roofline}) {
        if (kindShownBy(view) != kind_of(request)) continue;
        for (const Metric metric : {Metric::endToEnd, Metric::kernel, Metric::bandwidth})
          harvest.add(Figure{.results = run, .view = view, .metric = metric});
        if (other != &run) harvest.add(Figure{.results = run, .view = view, .overlays = {{*other}}});
      }
    }
    harvest.verify(1000);
  }

  void translatesTraces() {
    Harvest harvest;
    for (const Experiment& experiment : catalogue_.experiments) {
      const Request request = resolve(experiment.spec, {.experiment = experiment.spec.id});
      for (const View view : {View::warps, View::coverage}) {
        const TraceJob job{view, request, explain::default_pair(experiment.spec, request.variants)};
        const auto traced = std::make_shared<const Traced>(runTraceJob(experiment, job));
        for (std::size_t step = 0; step < std::clamp<std::size_t>(traced->moments.size(), 1, 4); ++step)
          harvest.add(Figure{.view = view, .traced = traced, .step = step});
      }
    }
    harvest.verify(100);
  }

  void translatesTheWindowAndItsTooltips() {
    WindowDriver driver(makeRunner(catalogue_), parse_backend("recorded:h100"));
    Harvest harvest;
    for (const Experiment& experiment : catalogue_.experiments) {
      driver.chooseExperiment(toQt(experiment.spec.id));
      harvest.add(phrase(experiment.spec.summary));
    }
    for (const QWidget* widget : driver.window.findChildren<QWidget*>()) {
      harvest.add(widget->toolTip(), {"Left", "Right"});
      harvest.add(widget->accessibleName());
      if (const auto* label = qobject_cast<const QLabel*>(widget)) harvest.add(label->text());
      if (const auto* button = qobject_cast<const QAbstractButton*>(widget)) harvest.add(button->text());
      const auto* list = qobject_cast<const QComboBox*>(widget);
      for (int row = 0; list != nullptr && row < list->count(); ++row) harvest.add(list->itemText(row));
    }
    harvest.verify(200);
  }

  void definesTermsWhereTheyAreMet() {
    useLanguage(Language::english);
    WindowDriver driver(makeRunner(catalogue_));
    QVERIFY(driver.find("field-block")->parentWidget()->toolTip().contains("<b>Block</b>"));
    QVERIFY(driver.find<QTabBar>("tabs")->tabToolTip(6).contains("<b>Warp</b>"));
    QCOMPARE(tipAbout("<i>", "blocked"), "<p>&lt;i&gt;</p>");
    QVERIFY(tipAbout({}, "Wasted sectors").contains("32 aligned bytes"));
  }

  void outputForProgramsIgnoresTheLanguage() { verifyOutputIsTheSameIn("zh_CN.UTF-8"); }

  void outputForProgramsIgnoresADecimalComma() {
    const QString locale = "de_DE.UTF-8";
    if (QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", folder_.filePath(locale)}) != 0)
      QSKIP("A German locale could not be made: that needs the package locales.");
    QCOMPARE(outputOf("locale", "decimal_point", locale), ",\n");
    verifyOutputIsTheSameIn(locale);
  }
};

QTEST_MAIN(LanguageTest)
#include "language_test.moc"
