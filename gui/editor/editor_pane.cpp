#include "gui/editor/editor_pane.hpp"

#include <QBoxLayout>
#include <QFileDialog>
#include <QListWidget>
#include <algorithm>

#include "compiler/installer.hpp"
#include "experiments/folders/folder.hpp"
#include "gui/translation/text.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/windows.hpp"

namespace warpglass::gui {
namespace {

/// One missing brace can bring a hundred errors.
constexpr std::size_t mostEditRemarks = 30;

}  // namespace

EditorPane::EditorPane(EditorState& state)
    : state_(state),
      title_(plainLabel("editTitle")),
      task_(plainLabel("editTask", "note")),
      hint_(plainLabel("editHint", "note")),
      showHint_(makeButton("showHint", tr("&Hint"), {})),
      code_(new CodeEditor),
      status_(plainLabel("editStatus")),
      predicted_(plainLabel("editPrediction")),
      timing_(plainLabel("editTiming", "muted")),
      tests_(new TestList),
      remarks_(new QListWidget),
      getCompiler_(
          makeCommand("getCompiler", tr("Get the CUDA compiler…"), {}, [this] { emit compilerWanted(); })),
      compile_(makeCommand("compileEdit", tr("Compi&le it"),
                           tr("Compiles and traces this text, and lets you change and run it"),
                           [this] { state_.release(); })),
      run_(makeCommand("runEdit", {}, {}, [this] { emit runPressed(); })),
      revert_(makeCommand("revertEdit", tr("Re&vert"), tr("Goes back to the first text. This can be undone."),
                          [this] { state_.revert(); })),
      discard_(makeCommand("discardEdit", {}, {}, [this] { state_.discard(); })) {
  setObjectName("editorPane");
  setAccessibleName(tr("Editor"));
  code_->setObjectName("editor");
  code_->setAccessibleName(tr("Edited kernel source"));
  code_->setAccessibleDescription(tr("Tab indents, and Ctrl+Tab leaves the editor"));
  setFocusProxy(code_);
  connect(code_, &CodeEditor::savePressed, this, &EditorPane::askToSave);
  showHint_->setCheckable(true);
  connect(showHint_, &QPushButton::toggled, hint_, &QWidget::setVisible);
  for (QPushButton* button : {getCompiler_, compile_, run_}) button->setProperty("tone", "primary");
  // A compiler's words may have nowhere to wrap, and must not widen the pane.
  for (QLabel* label : {title_, task_, hint_, status_, predicted_}) label->setMinimumWidth(1);
  status_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  status_->setAlignment(Qt::AlignTop);

  remarks_->setObjectName("editRemarks");
  remarks_->setAccessibleName(tr("Errors, warnings and faults"));
  remarks_->setWordWrap(true);
  remarks_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  remarks_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
  remarks_->setFixedHeight(fontMetrics().lineSpacing() * 4 + 12);
  for (const auto chosen : {&QListWidget::itemActivated, &QListWidget::itemClicked}) {
    connect(remarks_, chosen, this, [this](const QListWidgetItem* item) {
      if (const int line = item->data(Qt::UserRole).toInt(); line > 0) code_->goToLine(line);
    });
  }
  layOut();

  code_->useDocument(state_.document());
  QTextCursor caret = code_->textCursor();
  caret.setPosition(std::min(state_.caret(), state_.document().characterCount() - 1));
  code_->setTextCursor(caret);
  connect(code_, &QPlainTextEdit::cursorPositionChanged, this,
          [this] { state_.setCaret(code_->textCursor().position()); });
  connect(tests_, &TestList::lineChosen, code_, &CodeEditor::goToLine);
  connect(&state_, &EditorState::taskChanged, this, &EditorPane::showDraft);
  connect(&state_, &EditorState::reported, this, &EditorPane::showReport);
  connect(&state_, &EditorState::opened, this, [this] { setFocus(); });
  connect(&state_, &EditorState::draftShown, this, [this] {
    const VariantSpec* original = state_.drafts().originalOf(*state_.current());
    code_->startAt(original != nullptr ? toQt(original->kernel) : QString());
    showDraft();
  });
  if (state_.current() != nullptr) showDraft();
  showReport();
}

int EditorPane::roomyWidth() const {
  const QMargins margins = layout()->contentsMargins();
  return code_->widthFor(80) + margins.left() + margins.right() + 2 * frameWidth();
}

QPushButton* EditorPane::makeCommand(const char* name, const QString& title, const QString& help,
                                     const std::function<void()>& act) {
  QPushButton* button = makeButton(name, title, {});
  button->setToolTip(help);
  connect(button, &QPushButton::clicked, this, act);
  return button;
}

void EditorPane::layOut() {
  auto* head = new QHBoxLayout;
  head->addWidget(makeCommand("closeEditor", tr("◀ Settings"),
                              tr("Back to the form. The edit stays. (Ctrl+D)"), [this] { state_.toggle(); }));
  head->addWidget(title_, 1);
  head->addWidget(showHint_);
  const auto addZoom = [&](const char* name, const QString& title, const QString& spokenName, int points) {
    QPushButton* button = makeButton(name, title, {});
    button->setProperty("tone", "quiet");
    button->setAccessibleName(spokenName);
    button->setToolTip(spokenName);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, [this, points] { code_->zoomBy(points); });
    head->addWidget(button);
  };
  addZoom("zoomOut", "A−", tr("Smaller text (Ctrl+-)"), -1);
  addZoom("zoomIn", "A+", tr("Larger text (Ctrl++)"), 1);

  auto* foot = new QHBoxLayout;
  foot->addWidget(compile_, 1);
  foot->addWidget(run_, 1);
  foot->addWidget(revert_);
  foot->addWidget(makeCommand("saveEdit", tr("&Save .cu…"), tr("Saves a copy of this text (Ctrl+S)"),
                              [this] { askToSave(); }));
  foot->addWidget(discard_);

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(10, 6, 10, 10);
  column->setSpacing(6);
  column->addLayout(head);
  column->addWidget(task_);
  column->addWidget(hint_);
  column->addWidget(code_, 1);
  column->addWidget(makeRule());
  column->addWidget(status_);
  column->addWidget(getCompiler_, 0, Qt::AlignLeft);
  column->addWidget(tests_);
  column->addWidget(remarks_);
  column->addWidget(predicted_);
  column->addWidget(timing_);
  column->addLayout(foot);
}

void EditorPane::showDraft() {
  const Draft& draft = *state_.current();
  const folders::Folder* folder = state_.drafts().taskOf(draft);
  const folders::TaskEntry task = folder != nullptr ? folder->manifest.task.value() : folders::TaskEntry{};
  title_->setText(state_.drafts().titleOf(draft));
  showText(task_, phrase(task.text));
  showHint_->setChecked(false);
  showHint_->setVisible(!task.hint.empty());
  hint_->setText(phrase(task.hint));
  hint_->hide();
  QStringList names;
  for (const folders::TaskTest& test : task.tests) names << phrase(test.name);
  tests_->setNames(names);

  const bool isFile = state_.file() != nullptr;
  discard_->setText(isFile ? tr("&Close") : tr("&Discard"));
  discard_->setToolTip(isFile ? tr("Takes the file off the list")
                              : tr("Takes the edit out of the experiment"));
  run_->setToolTip(isFile ? tr("Runs the program on a simulated GPU. With no main(), times the kernel on the "
                               "GPU that is chosen under Run on.")
                          : tr("Runs the form, with this edit beside its original"));

  // A held text can be read but not changed, and has a button that asks to compile it.
  const bool held = draft.isHeld;
  code_->setReadOnly(held);
  if (held) code_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
  compile_->setVisible(held);
  run_->setVisible(!held);
  revert_->setVisible(!held);
  timing_->setVisible(!held);
}

void EditorPane::showReport() {
  const EditReport& report = state_.report();
  code_->setMarks(report.marks);
  status_->setText(report.status);
  getCompiler_->setVisible(report.problem && compiler::wants_compiler(*report.problem));
  // Like the list, it keeps its room between two answers.
  predicted_->setText(report.predicted);
  if (report.isFinal || !report.predicted.isEmpty()) predicted_->setVisible(!report.predicted.isEmpty());
  setTone(status_, report.tone);
  tests_->showOutcomes(report.tests);
  remarks_->clear();
  for (std::size_t index = 0; index < std::min(report.remarks.size(), mostEditRemarks); ++index) {
    const EditReport::Remark& remark = report.remarks[index];
    auto* item = new QListWidgetItem(remark.words, remarks_);
    item->setData(Qt::UserRole, remark.line);
    item->setToolTip(plainTip(remark.words));
  }
  // Between two answers the list keeps its room, so that the text does not jump as it is typed.
  if (report.isFinal) remarks_->setVisible(remarks_->count() > 0);
}

void EditorPane::present(const Theme& theme, bool running, const QString& timing) {
  code_->setTheme(theme);
  tests_->setTheme(theme);
  timing_->setText(timing);
  run_->setText(running ? tr("Cancel   Esc") : tr("Run   F5"));
  run_->setAccessibleName(running ? tr("Cancel") : tr("Run"));
}

void EditorPane::askToSave() {
  const Draft draft = *state_.current();
  const VariantSpec* original = state_.drafts().originalOf(draft);
  QFileDialog* picker =
      makeSavePicker(this, tr("Save a copy of the edit"), {}, tr("CUDA source (*.cu)"), "cu");
  const folders::Folder* task = draft.folder.empty() ? nullptr : state_.drafts().taskOf(draft);
  picker->selectFile(state_.file() != nullptr ? toQt(draft.experiment)
                     : task != nullptr        ? toQt(task->manifest.written_id) + ".cu"
                     : original != nullptr    ? toQt(original->kernel) + "_edited.cu"
                                              : "edited.cu");
  connect(picker, &QFileDialog::fileSelected, this,
          [this, draft](const QString& path) { state_.saveCopy(draft, path); });
  picker->open();
}

}  // namespace warpglass::gui
