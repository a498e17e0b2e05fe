#include "gui/lessons/handout.hpp"

#include <QCoreApplication>
#include <QDir>
#include <QTextCursor>
#include <QTextDocument>
#include <algorithm>

#include "backends/shipped.hpp"
#include "gui/charts/plot.hpp"
#include "gui/export/chart_export.hpp"
#include "gui/lessons/figures.hpp"
#include "gui/lessons/handout_appendix.hpp"
#include "gui/lessons/pager.hpp"
#include "gui/lessons/web_page.hpp"
#include "gui/state/views.hpp"
#include "gui/translation/text.hpp"
#include "gui/views/cuda_highlighter.hpp"
#include "model/files.hpp"

namespace warpglass::gui {
namespace {

class Handout {
  Q_DECLARE_TR_FUNCTIONS(Handout)

 public:
  Handout(const Lesson& lesson, bool answers) : pager_(lesson.title()), answers_(answers) {
    pager_.add(*plain(lesson.title(), 26, true), theme_.text);
    pager_.skip(4);
    pager_.add(
        *plain(answers ? tr("With the answers") : tr("Write down each prediction before the class runs it."),
               12),
        theme_.muted);
    pager_.skip(14);
    pager_.add(*prose(lesson.steps.front().text, {}), theme_.text);
  }

  void addStep(const LessonStep& step, std::size_t number, const StepOutcome& outcome) {
    constexpr int rules = 2;
    const auto heading = plain(QString("%1. ").arg(number) + step.title, 16, true);
    const auto text = prose(step.text, outcome.figure);
    const auto answer = prose(step.answer, outcome.figure);
    const bool asks = !answers_ && !step.answer.empty();
    const double chart = outcome.hasChart() ? heightFor(outcome.figure) : 0;
    pager_.skip(22);
    pager_.keepTogether(Pager::heightOf(*heading) + Pager::heightOf(*text) + chart + 26 +
                        (asks ? rules * Pager::ruleHeight : Pager::heightOf(*answer, true)));
    pager_.add(*heading, theme_.text);
    pager_.skip(6);
    pager_.add(*text, theme_.text);
    pager_.skip(8);
    if (outcome.hasChart()) {
      Figure figure = outcome.figure;
      figure.theme = theme_;
      figure.presenting = false;
      figure.question = step.title;
      if (!answers_ && step.setup.value().predict) figure.revealed = 0;
      pager_.add(figure, chart);
      pager_.skip(10);
    }
    asks ? pager_.addRules(rules) : pager_.add(*answer, theme_.text, theme_.accent);
  }

  void addMachines(const QStringList& lines) {
    if (lines.isEmpty()) return;
    addHeading(tr("Where this was measured"));
    pager_.add(*plain(lines.join("\n\n"), 12), theme_.text);
  }

  void addKernels(const std::vector<Listing>& listings) {
    for (const auto& [file, source] : listings) {
      addHeading(tr("The kernels in %1").arg(file));
      QTextDocument code;
      QFont face("DejaVu Sans Mono");
      face.setStyleHint(QFont::Monospace);
      face.setPixelSize(11);
      code.setDefaultFont(face);
      code.setPlainText(source);
      CudaHighlighter colours(&code);
      colours.setTheme(theme_);
      pager_.add(code, theme_.text, theme_.border);
    }
  }

  QByteArray finish() { return pager_.finish(); }

 private:
  /// Low enough that two steps usually share a page.
  static double heightFor(const Figure& figure) {
    if (figure.view != View::times) return 320;
    return std::min(190 + 22 * static_cast<double>(contenderCount(figure)), 620.0);
  }

  static std::unique_ptr<QTextDocument> blank(int size, bool bold = false) {
    auto document = std::make_unique<QTextDocument>();
    QFont face;
    face.setPixelSize(size);
    face.setBold(bold);
    face.setHintingPreference(QFont::PreferNoHinting);  // hinted widths suit one screen, not paper
    document->setDefaultFont(face);
    document->setUseDesignMetrics(true);
    return document;
  }

  static std::unique_ptr<QTextDocument> plain(const QString& words, int size, bool bold = false) {
    auto document = blank(size, bold);
    document->setPlainText(words);
    return document;
  }

  static std::unique_ptr<QTextDocument> prose(const Prose& text, const Figure& figure) {
    auto document = blank(12);
    setLessonText(*document, fill(text, figure).text, Pager::width - 20);
    return document;
  }

  void addHeading(const QString& words) {
    pager_.skip(22);
    pager_.keepTogether(160);
    pager_.add(*plain(words, 15, true), theme_.text);
    pager_.skip(8);
  }

  Theme theme_ = Theme::light();
  Pager pager_;
  bool answers_;
};

}  // namespace

bool isWebPage(const QString& path) {
  return path.endsWith(".html", Qt::CaseInsensitive);
}

void writeHandout(const Lesson& lesson, const std::vector<StepOutcome>& outcomes, const Catalogue& catalogue,
                  bool answers, const QString& path) {
  if (isWebPage(path))
    return write_file(toPath(path), makeWebPage(lesson, outcomes, catalogue, answers).toStdString());
  Handout handout(lesson, answers);
  for (std::size_t i = 1; i < lesson.steps.size(); ++i) handout.addStep(lesson.steps[i], i, outcomes.at(i));
  handout.addMachines(machinesOf(outcomes));
  handout.addKernels(listingsOf(lesson, catalogue, answers));
  write_file(toPath(path), handout.finish().toStdString());
}

StepOutcome runForHandout(const LessonStep& step, const Catalogue& catalogue, Runner& runner, Venue venue,
                          const std::stop_token& stop) {
  if (!step.setup) return {};
  StepOutcome outcome = runStep(*step.setup, catalogue, runner, venue, {}, stop);
  if (!venue.backend && outcome.failure && outcome.figure.results.start.machine.no_gpu) {
    // That this computer has no GPU is not the cause: the recording lacks these settings, and says what it
    // has.
    venue.backend = Backend{Backend::Kind::recorded, shipped_recordings().front()};
    outcome = runStep(*step.setup, catalogue, runner, venue, {}, stop);
  }
  if (outcome.failure)
    outcome.failure = outcome.failure->inside("line {line:plain}: {message}", {{"line", step.line}});
  return outcome;
}

QStringList writeCharts(const Lesson& lesson, const std::vector<StepOutcome>& outcomes, const QString& folder,
                        QSize size, const Theme& theme) {
  std::error_code error;
  std::filesystem::create_directories(toPath(folder), error);
  if (error)
    throw Refusal(say("no-folder", "The folder {path} could not be made.", {{"path", folder.toStdString()}}));
  QStringList paths;
  for (const auto& [step, path] : chartNames(lesson, folder)) {
    if (!outcomes.at(step).hasChart()) continue;
    Figure figure = outcomes[step].figure;
    figure.theme = theme;
    exportChart(figure, path, size);
    paths << path;
  }
  return paths;
}

std::map<std::size_t, QString> chartNames(const Lesson& lesson, const QString& folder) {
  std::map<std::size_t, QString> names;
  for (std::size_t i = 1; i < lesson.steps.size(); ++i) {
    const auto& setup = lesson.steps[i].setup;
    if (!setup) continue;
    names[i] = QDir(folder).filePath(QString("%1-%2-%3.png")
                                         .arg(i, 2, 10, QChar('0'))
                                         .arg(toQt(setup->request.experiment), toQt(nameOf(setup->view))));
  }
  return names;
}

}  // namespace warpglass::gui
