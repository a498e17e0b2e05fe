#include "gui/editor/arguments_page.hpp"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

#include "gui/editor/argument_form.hpp"
#include "gui/translation/text.hpp"
#include "gui/widgets/controls.hpp"

namespace warpglass::gui {

ArgumentsPage::ArgumentsPage(EditorState& editor)
    : editor_(editor),
      kernels_(new Picker("fileKernels", tr("Kernels"))),
      template_(new QLineEdit),
      guessed_(plainLabel("guessedArguments", "muted")),
      form_(new ArgumentForm([this] { file_->setForm(form_->form()); })),
      printed_(new QPlainTextEdit) {
  kernels_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  connect(kernels_, &QComboBox::activated, this, [this](int row) { file_->choose(row); });
  template_->setObjectName("fileTemplate");
  template_->setAccessibleName(tr("A template with its arguments"));
  template_->setToolTip(tr("Nothing launches this template. Type it with its arguments, and press Enter."));
  connect(template_, &QLineEdit::returnPressed, this,
          [this] { file_->instantiate(template_->text().trimmed().toStdString()); });
  guessed_->setText(tr("These start as guesses, since the file has no main() to launch its kernels."));
  printed_->setObjectName("printedOutput");
  printed_->setAccessibleName(tr("What the kernel printed"));
  printed_->setReadOnly(true);
  printed_->setTabChangesFocus(true);
  printed_->setLineWrapMode(QPlainTextEdit::NoWrap);
  printed_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(14, 10, 14, 6);
  column->setSpacing(8);
  column->addWidget(makeCaption(tr("Kernel")));
  column->addWidget(kernels_);
  column->addWidget(template_);
  column->addWidget(makeCaption(tr("Arguments: numbers, and buffer lengths")));
  column->addWidget(guessed_);
  column->addWidget(form_, 2);
  column->addWidget(printed_, 1);
}

void ArgumentsPage::present(const Scene&) {
  if (file_ != editor_.file()) {
    if (file_) file_->disconnect(this);
    file_ = editor_.file();
    if (file_) connect(file_, &UserFile::kernelsChanged, this, &ArgumentsPage::showKernels);
    showKernels();
  }
  const EditReport& report = editor_.report();
  if (!report.isFinal) return;
  if (printed_->toPlainText() != report.printed) printed_->setPlainText(report.printed);
  printed_->setVisible(!report.printed.isEmpty());
}

void ArgumentsPage::showKernels() {
  const compiler::CudaFile* compiled = file_ && !file_->isProgram() ? file_->compiled() : nullptr;
  const bool hasKernels = compiled != nullptr && !compiled->kernels.empty();
  kernels_->clear();
  form_->setEnabled(hasKernels);
  form_->setForm(hasKernels ? file_->form() : explain::LaunchForm{});
  printed_->hide();
  template_->setVisible(compiled != nullptr &&
                        !(compiled->unused_templates.empty() && file_->instantiated().empty()));
  if (compiled == nullptr) return;
  for (const compiler::FileKernel& each : compiled->kernels) kernels_->addItem(toQt(each.signature()));
  kernels_->setCurrentIndex(file_->chosenRow());
  template_->setText(toQt(file_->instantiated()));
  if (!compiled->unused_templates.empty())
    template_->setPlaceholderText(tr("A template, as %1<256>").arg(toQt(compiled->unused_templates.front())));
}

}  // namespace warpglass::gui
