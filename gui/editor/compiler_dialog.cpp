#include "gui/editor/compiler_dialog.hpp"

#include <QBoxLayout>
#include <QProgressBar>

#include "gui/translation/text.hpp"
#include "gui/widgets/controls.hpp"

namespace warpglass::gui {

CompilerDialog::CompilerDialog(QWidget* parent)
    : QDialog(parent),
      outcome_(plainLabel("compilerOutcome")),
      progress_(new QProgressBar),
      accept_(makeButton("acceptLicence", tr("&Accept and download"), {})),
      close_(makeButton("closeCompiler", tr("Cancel"), {})) {
  setObjectName("compilerDialog");
  setWindowTitle(tr("Get the CUDA compiler"));
  setAttribute(Qt::WA_DeleteOnClose);
  const auto refusal = failure_of([this] { installer_ = compiler::Installer::usual(); });
  QLabel* terms = plainLabel("compilerTerms");
  terms->setText(toQt(refusal ? *refusal : installer_.terms()));
  auto* licence = new QLabel(QString("<a href=\"%1\">%1</a>").arg(compiler::nvidia_licence));
  licence->setOpenExternalLinks(true);
  licence->setTextInteractionFlags(Qt::TextBrowserInteraction);
  progress_->setAccessibleName(tr("Progress of the download"));
  progress_->setTextVisible(false);
  accept_->setProperty("tone", "primary");
  close_->setDefault(true);  // a stray Enter must not accept a licence
  connect(accept_, &QPushButton::clicked, this, &CompilerDialog::install);
  connect(close_, &QPushButton::clicked, this, &QDialog::reject);

  auto* buttons = new QHBoxLayout;
  buttons->addStretch();
  buttons->addWidget(close_);
  buttons->addWidget(accept_);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(18, 16, 18, 16);
  column->setSpacing(12);
  column->setSizeConstraint(QLayout::SetFixedSize);
  terms->setMinimumWidth(fontMetrics().averageCharWidth() * 64);
  for (QWidget* part : std::initializer_list<QWidget*>{terms, licence, progress_, outcome_})
    column->addWidget(part);
  column->addLayout(buttons);
  progress_->hide();
  outcome_->hide();
  licence->setVisible(!refusal);
  accept_->setVisible(!refusal);
}

void CompilerDialog::install() {
  accept_->setEnabled(false);
  progress_->setValue(0);
  progress_->show();
  setTone(outcome_, "muted");
  showText(outcome_, tr("Downloading…"));
  jobs_.add([this, installer = installer_](const JobQueue::Job& job) {
    const auto tell = [&](double done) {
      job.post([this, done] { progress_->setValue(static_cast<int>(100 * done)); });
    };
    Message outcome;
    const auto failure = failure_of([&] {
      if (!installer.is_done()) installer.install(tell, job.stop);
      outcome = installer.outcome();
    });
    job.post([this, failure, outcome] { end(failure, outcome); });
  });
}

void CompilerDialog::end(const std::optional<Message>& failure, const Message& outcome) {
  progress_->hide();
  setTone(outcome_, failure ? "error" : "");
  showText(outcome_, toQt(failure ? *failure : outcome));
  accept_->setEnabled(true);
  if (failure) return;
  accept_->hide();
  close_->setText(tr("Close"));
  emit installed();
}

}  // namespace warpglass::gui
