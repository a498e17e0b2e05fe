#include "gui/lessons/web_page.hpp"

#include <QFile>
#include <QScopeGuard>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextLayout>

#include "gui/charts/plot.hpp"
#include "gui/charts/sheet.hpp"
#include "gui/export/animation.hpp"
#include "gui/export/chart_export.hpp"
#include "gui/lessons/figures.hpp"
#include "gui/lessons/handout_appendix.hpp"
#include "gui/lessons/inline_svg.hpp"
#include "gui/lessons/shipped_lessons.hpp"
#include "gui/translation/language.hpp"
#include "gui/translation/text.hpp"
#include "gui/views/cuda_highlighter.hpp"
#include "model/text.hpp"

namespace warpglass::gui {
namespace {

/// Squarer than a slide, so that its type is still large at the width of a phone.
constexpr QSize webChartSize(800, 600);

QString escaped(const QString& words) {
  return toQt(printable(words.toStdString())).toHtmlEscaped();
}

QString element(const QString& name, const QString& html, const QString& attributes = {}) {
  return QString("<%1%2>%3</%1>\n").arg(name, attributes.isEmpty() ? attributes : ' ' + attributes, html);
}

QString webResource(const QString& name) {
  QFile file(":/web/" + name);
  if (!file.open(QIODevice::ReadOnly)) throw Error(say("no-page-style", "This program's files are damaged."));
  return QString::fromUtf8(file.readAll());
}

QString highlighted(const QString& source) {
  QTextDocument code(source);
  CudaHighlighter colours(&code);
  colours.setTheme(Theme::light());
  QStringList lines;
  for (QTextBlock block = code.begin(); block.isValid(); block = block.next()) {
    QString line;
    int done = 0;
    for (const QTextLayout::FormatRange& token : block.layout()->formats()) {
      line += block.text().mid(done, token.start - done).toHtmlEscaped();
      line += QString("<span style=\"color:%1\">%2</span>")
                  .arg(token.format.foreground().color().name(),
                       block.text().mid(token.start, token.length).toHtmlEscaped());
      done = token.start + token.length;
    }
    lines << line + block.text().mid(done).toHtmlEscaped();
  }
  return lines.join('\n');
}

/// Writes a lesson in the present language.
class WebLesson {
  Q_DECLARE_TR_FUNCTIONS(WebLesson)

 public:
  WebLesson(InlineSvgs& svgs, bool answers) : svgs_(svgs), answers_(answers) {}

  QString write(const Lesson& lesson, const std::vector<StepOutcome>& outcomes, const Catalogue& catalogue) {
    QString html = element("h1", escaped(lesson.title())) + words(lesson.steps.front().text, {});
    for (std::size_t i = 1; i < lesson.steps.size(); ++i)
      html += element("section", step(lesson.steps[i], i, outcomes.at(i)));
    html += element("p",
                    escaped(tr("Any keys and menus that this lesson names are those of the Warpglass app.")));
    const QStringList machines = machinesOf(outcomes);
    if (!machines.isEmpty()) html += element("h2", escaped(tr("Where this was measured")));
    for (const QString& machine : machines)
      html += element("p", machine.toHtmlEscaped().replace('\n', "<br>"));
    for (const auto& [file, source] : listingsOf(lesson, catalogue, answers_)) {
      html += element("h2", escaped(tr("The kernels in %1").arg(file)));
      html += element("pre", highlighted(source), "tabindex=\"0\"");
    }
    return html;
  }

 private:
  static QString words(const Prose& text, const Figure& figure) {
    return fill(text, figure).text.standaloneHtml();
  }

  QString step(const LessonStep& step, std::size_t number, const StepOutcome& outcome) {
    Figure figure = outcome.figure;
    figure.theme = Theme::light();
    figure.presenting = true;
    figure.question = step.title;
    const bool hidesChart = outcome.hasChart() && step.setup.value().predict;
    QString html =
        element("h2", escaped(QString("%1. ").arg(number) + step.title)) + words(step.text, figure);
    if (hidesChart) {
      Figure question = figure;
      question.revealed = 0;
      html += element("figure", picture(renderSvg(question, webChartSize), question), "class=\"question\"");
    } else if (outcome.hasChart()) {
      html += chart(figure);
    }
    if (!hidesChart && step.answer.empty()) return html;
    html += element("label", escaped(tr("Your prediction")) + "<textarea rows=\"2\"></textarea>");
    if (!answers_) return html;
    return html + element("details", element("summary", escaped(tr("Reveal the answer"))) +
                                         (hidesChart ? chart(figure) : QString()) +
                                         element("div", words(step.answer, figure), "class=\"answer\""));
  }

  QString picture(const QByteArray& svg, const Figure& figure) {
    return svgs_.add(svg, escaped(shownHeadline(figure)));
  }

  QString chart(const Figure& figure) {
    if (!isStepped(figure.view) || Animation::framesOf(figure) < 2)
      return element("figure", picture(renderSvg(figure, webChartSize), figure));
    const Animation animation(figure, webChartSize);
    std::vector<QString> frames;
    for (Figure at = figure; frames.size() < animation.frameCount();) {
      at.step = frames.size();
      frames.push_back(picture(animation.svg(at.step), at));
    }
    // A moment beyond the animation's end comes last.
    if (figure.step >= frames.size()) frames.push_back(picture(renderSvg(figure, webChartSize), figure));
    const std::size_t first = std::min(figure.step, frames.size() - 1);
    QString html;
    for (std::size_t i = 0; i < frames.size(); ++i)
      html += element("div", frames[i], i == first ? "" : "hidden");
    const QString slider = QString(R"(<input type="range" min="1" max="%1" value="%2" autocomplete="off">)")
                               .arg(frames.size())
                               .arg(first + 1);
    // The script shows the slider, which would do nothing without it.
    return element("figure", html + element("label", escaped(tr("Step")) + slider, "hidden"),
                   "class=\"steps\"");
  }

  InlineSvgs& svgs_;
  bool answers_;
};

}  // namespace

QString makeWebPage(const Lesson& lesson, const std::vector<StepOutcome>& outcomes,
                    const Catalogue& catalogue, bool answers) {
  const Language present = currentLanguage();
  const auto restore = qScopeGuard([&] { useLanguage(present); });
  const auto tagOf = [](Language language) { return codeOf(language).replace('_', '-'); };
  InlineSvgs svgs;
  QStringList choices;
  QString texts;
  for (const auto& [language, name] :
       {std::pair(Language::english, "English"), {Language::chinese, "中文"}}) {
    // The charts are laid out here, so a language needs a font here too.
    if (language != present && (lesson.shippedId.isEmpty() || !useLanguageOrEnglish(language).isEmpty()))
      continue;
    useLanguage(language);
    const Lesson worded = language == present ? lesson : shippedLesson(lesson.shippedId, catalogue);
    choices << QString(
                   R"(<input type="radio" name="language" id="%1"%2><label for="%1" lang="%1">%3</label>)")
                   .arg(tagOf(language), language == present ? " checked" : "", name);
    texts += element("article", WebLesson(svgs, answers).write(worded, outcomes, catalogue),
                     QString("lang=\"%1\"").arg(tagOf(language)));
  }
  const QString head = R"(<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
)" + element("title", escaped(lesson.title())) +
                       element("style", webResource("lesson.css") + svgs.styleSheet());
  const QString body = element("main", (choices.size() > 1 ? choices.join('\n') : QString()) + texts) +
                       element("script", webResource("lesson.js"));
  return "<!DOCTYPE html>\n" + element("html", element("head", head) + element("body", body),
                                       QString("lang=\"%1\"").arg(tagOf(present)));
}

}  // namespace warpglass::gui
