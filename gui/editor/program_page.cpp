#include "gui/editor/program_page.hpp"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QPushButton>

#include "gui/translation/text.hpp"
#include "gui/widgets/controls.hpp"

namespace warpglass::gui {

ProgramPage::ProgramPage(EditorState& editor, ViewState& views)
    : editor_(editor),
      status_(plainLabel("programStatus")),
      calls_(new QListWidget),
      output_(new QPlainTextEdit),
      notes_(plainLabel("programNotes", "muted")),
      launchRow_(new QWidget) {
  calls_->setObjectName("programCalls");
  calls_->setAccessibleName(tr("Calls"));
  calls_->setUniformItemSizes(true);
  connect(calls_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
    const int launch = item != nullptr ? item->data(Qt::UserRole).toInt() : -1;
    if (program_ && launch >= 0 && launch != program_->chosen()) program_->choose(launch);
  });
  output_->setObjectName("programOutput");
  output_->setAccessibleName(tr("Output"));
  output_->setReadOnly(true);
  output_->setTabChangesFocus(true);
  output_->setLineWrapMode(QPlainTextEdit::NoWrap);
  output_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));

  auto* row = new QHBoxLayout(launchRow_);
  row->setContentsMargins(0, 0, 0, 0);
  const auto offer = [&](const char* tab, const QString& title) {
    QPushButton* button = makeButton(QString("launch-in-") + tab, title, {});
    connect(button, &QPushButton::clicked, this, [&views, tab] { views.showTab(tab); });
    row->addWidget(button);
  };
  offer("warps", tr("Warps"));
  offer("why", tr("Why"));
  offer("sharing", tr("Sharing"));
  offer("coverage", tr("Coverage"));
  offer("multiprocessors", tr("Multiprocessors"));

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(14, 10, 14, 6);
  column->setSpacing(6);
  column->addWidget(status_);
  column->addWidget(makeCaption(tr("Calls, by line. Choose a launch, and then a view of it.")));
  column->addWidget(calls_, 3);
  column->addWidget(launchRow_);
  column->addWidget(makeCaption(tr("Output")));
  column->addWidget(output_, 2);
  column->addWidget(notes_);
}

void ProgramPage::present(const Scene& scene) {
  if (program_ != editor_.program()) {
    if (program_) program_->disconnect(this);
    program_ = editor_.program();
    if (program_) connect(program_, &UserProgram::progressed, this, &ProgramPage::showProgress);
  }
  if (!program_) return;
  showProgress();
  showCalls(scene.theme);
  launchRow_->setEnabled(scene.file && scene.file->setup);
  showText(notes_, toQt(sentences(std::span(program_->report().notes)
                                      .first(std::min<std::size_t>(program_->report().notes.size(), 3)))));
}

void ProgramPage::showProgress() {
  status_->setText(program_->isRunning() ? toQt(program_->status()) : editor_.report().status);
  const QString output = toQt(program_->output());
  if (output == output_->toPlainText()) return;
  output_->setPlainText(output);
  output_->moveCursor(QTextCursor::End);
}

void ProgramPage::showCalls(const Theme& theme) {
  const std::shared_ptr<const void> run = program_->isRunning() ? nullptr : program_->built().folder;
  const bool sameTheme = std::exchange(wasDark_, theme.isDark) == theme.isDark;
  if (std::exchange(listed_, run).lock() == run && run != nullptr && sameTheme) return;
  const QSignalBlocker quiet(calls_);
  calls_->clear();
  for (const ProgramCall& call : program_->report().calls) {
    const std::filesystem::path file = call.place.file;
    const QString where =
        file == program_->file().lexically_normal() ? QString() : fromPath(file.filename()) + ':';
    auto* item =
        new QListWidgetItem(where + QString::number(call.place.line) + "   " + toQt(call.summary), calls_);
    item->setData(Qt::UserRole, call.launch);
    if (call.failed) item->setForeground(theme.error);
    if (call.launch < 0) continue;
    item->setForeground(theme.accent);
    if (call.launch == program_->chosen()) calls_->setCurrentItem(item);
  }
}

}  // namespace warpglass::gui
