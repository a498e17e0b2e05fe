#include "gui/views/host_code_pane.hpp"

#include <QHBoxLayout>
#include <QScrollBar>
#include <QVBoxLayout>

#include "gui/translation/text.hpp"
#include "gui/views/code_view.hpp"
#include "gui/widgets/controls.hpp"

namespace warpglass::gui {

HostCodePane::HostCodePane()
    : caption_(plainLabel("hostCaption", "muted")),
      save_(makeButton("saveProgram", tr("Save as a program…"), {})),
      code_(new CodeView) {
  code_->setObjectName("hostCode");
  code_->setAccessibleName(tr("Host code"));
  save_->setToolTip(tr("Writes a complete .cu file, which allocates, copies, launches, times and checks"));
  connect(save_, &QPushButton::clicked, this, [this] { emit saveChosen(program_.value()); });

  auto* head = new QHBoxLayout;
  head->addWidget(caption_, 1);
  head->addWidget(save_, 0, Qt::AlignTop);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->addLayout(head);
  column->addWidget(code_, 1);
}

void HostCodePane::setTheme(const Theme& theme) {
  code_->setTheme(theme);
}

void HostCodePane::present(const Experiment& experiment, Request request, const std::string& variant,
                           TargetGpu gpu) {
  Value& memory = request.params["memory"];
  if (memory == Value("all")) memory = experiment.spec.parameter("memory").choices.front().id;
  program_.reset();
  const auto why = failure_of([&] { program_ = write_program(experiment, request, variant, gpu); });
  save_->setEnabled(!why);
  caption_->setText(why ? toQt(*why) : tr("Host code, with %1 memory").arg(phrase(format_value(memory))));
  const QString text = program_ ? toQt(program_->host) : QString();
  if (text == code_->toPlainText()) return;
  code_->showKernel(text, {});
  // What differs from mode to mode begins here.
  code_->verticalScrollBar()->setValue(static_cast<int>(text.left(text.indexOf("// Allocate")).count(u'\n')));
}

}  // namespace warpglass::gui
