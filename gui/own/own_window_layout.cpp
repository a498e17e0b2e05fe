// The parts of a kernel's window, and what they show.
#include <QBoxLayout>
#include <QFileInfo>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>
#include <algorithm>
#include <utility>

#include "gui/language/text.hpp"
#include "gui/own/own_form.hpp"
#include "gui/own/own_warp.hpp"
#include "gui/own/own_window.hpp"
#include "gui/pages/line_marks.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/glossary.hpp"
#include "model/text.hpp"

namespace warpglass::gui {
namespace {

constexpr std::size_t mostPrintedBytes = 1 << 16;

QVBoxLayout* ownCard(int margin) {
  auto* card = new QFrame;
  card->setObjectName("card");
  auto* column = new QVBoxLayout(card);
  column->setContentsMargins(margin, margin, margin, margin);
  column->setSpacing(8);
  return column;
}

QListWidget* ownList(const char* name, const QString& spokenName) {
  auto* list = new QListWidget;
  list->setObjectName(name);
  list->setAccessibleName(spokenName);
  list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  return list;
}

void goToLine(CodeView& code, int line) {
  const QTextBlock block = code.document()->findBlockByNumber(line - 1);
  if (!block.isValid()) return;
  code.setTextCursor(QTextCursor(block));
  code.centerCursor();
}

}  // namespace

QWidget* OwnWindow::makeSide() {
  kernels_ = ownList("ownKernels", tr("Kernels"));
  kernels_->setFixedHeight(0);
  connect(kernels_, &QListWidget::currentRowChanged, this, &OwnWindow::chooseKernel);
  template_ = new QLineEdit;
  template_->setObjectName("ownTemplate");
  template_->setAccessibleName(tr("A template with its arguments"));
  template_->setToolTip(tr("Nothing launches this template. Type it with its arguments, and press Enter."));
  connect(template_, &QLineEdit::returnPressed, this, [this] {
    instantiate_ = template_->text().trimmed().toStdString();
    chosen_.clear();
    reload();
  });
  timed_ = plainLabel("ownTimed");
  timed_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  force_ = makeButton("ownForce", tr("Send it to the GPU anyway"), {});
  connect(force_, &QPushButton::clicked, this, [this] { time(true); });
  time_ = makeButton("ownTime", tr("Time"), {});
  time_->setToolTip(tr("Times it at the place chosen under Run on, in the main window (F5)"));
  setTone(time_, "primary");
  connect(time_, &QPushButton::clicked, this, [this] { time(false); });
  (new QShortcut(Qt::Key_F5, time_, [this] { time_->click(); }))->setAutoRepeat(false);

  QVBoxLayout* column = ownCard(12);
  column->addWidget(makeCaption(tr("Kernels")));
  column->addWidget(kernels_);
  column->addWidget(template_);
  column->addWidget(makeRule());
  column->addWidget(makeCaption(tr("Arguments: numbers, and buffer lengths")));
  QLabel* guessed = plainLabel("ownGuessed", "muted");
  guessed->setText(tr("These start as guesses, since the file's own launch is not run."));
  column->addWidget(guessed);
  column->addWidget(form_, 1);
  column->addWidget(timed_);
  column->addWidget(force_);
  column->addWidget(time_);
  template_->hide();
  column->parentWidget()->setFixedWidth(316);
  return column->parentWidget();
}

QWidget* OwnWindow::makeSource() {
  code_ = new CodeView;
  code_->setObjectName("ownSource");
  code_->setAccessibleName(tr("Source"));
  code_->setAcceptDrops(false);
  caption_ = plainLabel("ownCaption", "muted");
  caption_->setToolTip(definingTip({}, {"divergence", "sector", "bank", "traced"}));
  QVBoxLayout* column = ownCard(8);
  column->addWidget(code_, 1);
  column->addWidget(caption_);
  return column->parentWidget();
}

QWidget* OwnWindow::makeReport() {
  status_ = plainLabel("ownStatus");
  remarks_ = ownList("ownRemarks", tr("Findings"));
  remarks_->setSelectionMode(QAbstractItemView::NoSelection);
  remarks_->setWordWrap(true);
  remarks_->setTextElideMode(Qt::ElideNone);
  remarks_->setResizeMode(QListView::Adjust);
  remarks_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
  connect(remarks_, &QListWidget::currentItemChanged, code_, [code = code_](const QListWidgetItem* item) {
    if (item != nullptr) goToLine(*code, item->data(Qt::UserRole).toInt());
  });
  output_ = new QPlainTextEdit;
  output_->setObjectName("ownOutput");
  output_->setAccessibleName(tr("What the kernel printed"));
  output_->setReadOnly(true);
  output_->setTabChangesFocus(true);
  output_->setLineWrapMode(QPlainTextEdit::NoWrap);
  output_->setFont(code_->font());
  QVBoxLayout* column = ownCard(10);
  column->addWidget(status_);
  column->addWidget(remarks_, 1);
  column->addWidget(output_, 2);
  output_->hide();
  return column->parentWidget();
}

void OwnWindow::useTheme() {
  const Theme theme = context_.theme();
  code_->setTheme(theme);
  warp_->setTheme(theme);
  for (int row = 0; row < remarks_->count(); ++row) {
    QListWidgetItem* item = remarks_->item(row);
    if (item->data(Qt::ForegroundRole).isValid()) item->setForeground(theme.error);
  }
}

void OwnWindow::showSource(const std::string& text, const QString& kernel) {
  const int place = code_->verticalScrollBar()->value();
  code_->setMarks({});
  code_->showKernel(toQt(text), kernel);
  // A file that was saved again stays where it was being read.
  if (std::exchange(shownSource_, kernel) == kernel) code_->verticalScrollBar()->setValue(place);
}

void OwnWindow::addRemark(const QString& words, int line, bool isFault) {
  auto* item = new QListWidgetItem(words, remarks_);
  item->setData(Qt::UserRole, line);
  if (isFault) item->setForeground(context_.theme().error);
}

void OwnWindow::showRefusal(const QString& words) {
  status_->setText(tr("Not traced."));
  remarks_->clear();
  addRemark(words, 0, true);
  remarks_->show();
  code_->setMarks({});
  caption_->hide();
  output_->hide();
  Traced refused;
  refused.refusals.push_back(say("not-traced", "{reason}", {{"reason", words.toStdString()}}));
  warp_->present(std::make_shared<const Traced>(std::move(refused)), true);
}

void OwnWindow::showDiagnostics() {
  showSource(opened_->source, shownSource_);
  if (opened_->failure) {
    showRefusal(toQt(*opened_->failure));
  } else {
    showRefusal(
        opened_->unused_templates.empty()
            ? tr("The file has no __global__ function.")
            : tr("Nothing launches the file's templates. Name one with its arguments, under Kernels."));
  }
  LineMarks marks;
  for (const cuda::Diagnostic& each : opened_->diagnostics) {
    const QString text = toQt(each.text);
    addRemark(each.line > 0 ? tr("Line %1: %2").arg(QString::number(each.line), text) : text, each.line,
              each.is_error);
    if (each.line == 0) continue;
    LineMark& mark = marks[each.line];
    mark.isFaulty = mark.isFaulty || each.is_error;
    mark.tags = {{mark.isFaulty ? tr("error") : tr("warning"), true}};
    mark.details << text;
  }
  if (opened_->diagnostics.empty() && !opened_->log.empty())
    addRemark(toQt(opened_->log).left(2000), 0, false);
  code_->setMarks(marks);
  const auto error = std::ranges::find_if(marks, [](const auto& entry) { return entry.second.isFaulty; });
  if (error != marks.end()) goToLine(*code_, error->first);
}

void OwnWindow::showSurvey(const own::Survey& survey) {
  const auto& findings = survey.costs.findings;
  QString verdict = survey.whole ? tr("No fault found.") : tr("No fault found in that part.");
  if (!findings.empty())
    verdict = findings.size() == 1 ? tr("Found a fault:") : tr("Found %1 faults:").arg(findings.size());
  if (survey.guessed) {
    verdict =
        findings.empty()
            ? tr("These values are guesses, so finding nothing proves nothing. Enter your own.")
            : tr("These values are guesses, so the kernel may be right with your own. Possible faults:");
  }
  if (findings.empty() && !survey.output.empty()) verdict += tr("\nIt printed:");
  status_->setText(toQt(survey.extent) + ' ' + verdict);

  remarks_->clear();
  LineMarks marks = lineMarks(survey.costs);
  for (std::size_t i = 0; i < findings.size(); ++i) {
    addRemark(phrase(survey.faults[i]), findings[i].line, !findings[i].guessed);
    marks[findings[i].line].isFaulty = !findings[i].guessed;
  }
  if (!survey.unset.empty()) {
    addRemark(tr("Host code is never run, so this constant memory holds zeros: %1.")
                  .arg(toQt(join(survey.unset, ", "))),
              0, false);
  }
  const bool inHeader = kernel()->file != opened_->file;
  for (const cuda::Diagnostic& warning : opened_->diagnostics) {
    addRemark(warning.line > 0
                  ? tr("Warning at line %1: %2").arg(QString::number(warning.line), toQt(warning.text))
                  : toQt(warning.text),
              inHeader ? 0 : warning.line, false);
  }
  code_->setMarks(std::move(marks));
  if (!findings.empty()) goToLine(*code_, findings.front().line);
  QString caption = lineMarksCaption(survey.costs, trial_->job().launch);
  if (inHeader) caption.prepend(tr("In %1. ").arg(toQt(kernel()->file.filename().string())));
  showText(caption_, caption);

  QString printed = toQt(std::string_view(survey.output).substr(0, mostPrintedBytes));
  if (survey.output_cut || survey.output.size() > mostPrintedBytes) printed += tr("\nThe rest is left out.");
  output_->setPlainText(printed);
  output_->setVisible(!printed.isEmpty());
  remarks_->setVisible(printed.isEmpty() || remarks_->count() > 0);
}

}  // namespace warpglass::gui
