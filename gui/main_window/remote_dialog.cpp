#include "gui/main_window/remote_dialog.hpp"

#include <QVBoxLayout>

#include "backends/remote/remote.hpp"
#include "gui/translation/text.hpp"
#include "gui/widgets/controls.hpp"
#include "model/text.hpp"
#include "model/units.hpp"

namespace warpglass::gui {

RemoteDialog::RemoteDialog(QWidget* parent, RunControl& control)
    : QDialog(parent),
      control_(control),
      form_(new QFormLayout),
      kind_(new Picker("remoteKind", tr("Reach it by"))),
      outcome_(new QPlainTextEdit),
      test_(new QPushButton),
      use_(new QPushButton(tr("&Use this GPU"))) {
  setObjectName("remoteDialog");
  setWindowTitle(tr("Remote GPU"));
  QLabel* introduction = plainLabel("remoteIntroduction", "muted");
  introduction->setText(
      tr("Warpglass runs warpglass-cli on the other computer and charts its results here. "
         "It uses your own ssh configuration and keys, and never asks for a password."));

  kind_->addItem(tr("ssh"), static_cast<int>(Backend::Kind::ssh));
  kind_->addItem(tr("ssh, then Slurm"), static_cast<int>(Backend::Kind::ssh_slurm));
  kind_->addItem(tr("Slurm, from this computer"), static_cast<int>(Backend::Kind::slurm));
  form_->setHorizontalSpacing(14);
  form_->addRow(tr("Reach it &by"), kind_);
  host_ = addRow("on", tr("&Host"), tr("user@host, or a name from ~/.ssh/config"));
  program_ = addRow("remote-program", tr("&Program there"), tr("warpglass-cli, or its full path"));
  options_ = addRow("srun-option", tr("srun &options"), tr("such as --gres=gpu:1 --cpus-per-task=8"));

  outcome_->setObjectName("remoteOutcome");
  outcome_->setAccessibleName(tr("Outcome of the test"));
  outcome_->setReadOnly(true);
  outcome_->setTabChangesFocus(true);
  outcome_->setPlaceholderText(tr("Test the connection to see what is there."));
  outcome_->setMinimumHeight(fontMetrics().height() * 5);
  outcome_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);

  auto* dismiss = new QPushButton(tr("Close"));
  dismiss->setObjectName("closeRemote");
  test_->setObjectName("testRemote");
  use_->setObjectName("useRemote");
  use_->setProperty("tone", "primary");
  use_->setDefault(true);
  auto* buttons = new QHBoxLayout;
  buttons->addWidget(test_);
  buttons->addStretch();
  buttons->addWidget(dismiss);
  buttons->addWidget(use_);

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(18, 16, 18, 16);
  column->setSpacing(12);
  column->addWidget(introduction);
  column->addLayout(form_);
  column->addWidget(outcome_, 1);
  column->addLayout(buttons);
  resize(fontMetrics().horizontalAdvance('0') * 72, fontMetrics().height() * 25);

  connect(kind_, &QComboBox::activated, this, &RemoteDialog::validate);
  connect(test_, &QPushButton::clicked, this, &RemoteDialog::toggleTest);
  connect(dismiss, &QPushButton::clicked, this, &QDialog::reject);
  connect(use_, &QPushButton::clicked, this, &QDialog::accept);
  connect(this, &QDialog::finished, this, [this] { control_.cancelTest(); });
  connect(this, &QDialog::accepted, this, [this] { emit backendChosen(backend(), found_); });
  connect(&control_, &RunControl::testWaiting, this,
          [this](const Progress& progress) { report(sentence(progress.label)); });
  connect(&control_, &RunControl::testPassed, this, &RemoteDialog::showFound);
  connect(&control_, &RunControl::testFailed, this, [this](const Message& why) {
    endTest();
    report(toQt(why), "error");
  });
  connect(&control_, &RunControl::testCancelled, this, [this] {
    endTest();
    report(tr("The test was cancelled."));
  });
  endTest();
  load({.kind = Backend::Kind::ssh});
  host_.editor->setFocus();
}

RemoteDialog::Row RemoteDialog::addRow(const std::string& id, const QString& label, const QString& example) {
  Row row{id, new QLineEdit, plainLabel("error-" + toQt(id), "error")};
  row.editor->setObjectName("field-" + toQt(id));
  row.editor->setAccessibleName(QString(label).remove('&'));
  row.editor->setPlaceholderText(example);
  row.error->setMinimumWidth(1);  // it may quote a long word that was typed
  connect(row.editor, &QLineEdit::textEdited, this, &RemoteDialog::validate);
  form_->addRow(label, row.editor);
  form_->addRow(QString(), row.error);
  return row;
}

void RemoteDialog::load(const Backend& backend) {
  kind_->setCurrentIndex(kind_->findData(static_cast<int>(backend.kind)));
  host_.editor->setText(toQt(backend.name));
  program_.editor->setText(toQt(backend.remote_program));
  options_.editor->setText(toQt(join(backend.srun_options, " ")));
  validate();
}

Backend RemoteDialog::backend() const {
  Backend typed{.kind = static_cast<Backend::Kind>(kind_->currentData().toInt())};
  if (typed.kind != Backend::Kind::slurm) typed.name = host_.editor->text().trimmed().toStdString();
  const QString program = program_.editor->text().trimmed();
  if (!program.isEmpty()) typed.remote_program = program.toStdString();
  if (typed.kind == Backend::Kind::ssh) return typed;
  for (const QString& option : options_.editor->text().split(' ', Qt::SkipEmptyParts)) {
    typed.srun_options.push_back(option.toStdString());
  }
  return typed;
}

void RemoteDialog::validate() {
  // A test says nothing about other settings than its own.
  control_.cancelTest();
  found_.reset();
  report({});

  const Backend typed = backend();
  const auto mistake = failure_of([&] { remote::check_backend(typed); });
  for (const Row* row : {&host_, &program_, &options_}) {
    // A host that has yet to be typed is no mistake to point at.
    const bool wrong = mistake && mistake->field == row->id && !row->editor->text().isEmpty();
    row->error->setText(wrong ? toQt(*mistake) : QString());
    form_->setRowVisible(row->error, wrong);
    setTone(row->editor, wrong ? "error" : "");
    row->editor->setAccessibleDescription(row->error->text());
  }
  form_->setRowVisible(host_.editor, typed.kind != Backend::Kind::slurm);
  form_->setRowVisible(options_.editor, typed.kind != Backend::Kind::ssh);
  test_->setEnabled(!mistake);
  use_->setEnabled(!mistake);
}

void RemoteDialog::toggleTest() {
  if (testing_) {
    control_.cancelTest();
    return;
  }
  control_.test(backend());
  testing_ = true;
  found_.reset();
  test_->setText(tr("Cancel the &test"));
  report(control_.isRunning() ? tr("Waiting for the run to end…") : tr("Connecting…"));
}

void RemoteDialog::endTest() {
  testing_ = false;
  test_->setText(tr("&Test connection"));
}

void RemoteDialog::showFound(const Devices& devices) {
  endTest();
  found_ = devices.with(0);
  QStringList lines{devices.gpus.empty() ? tr("Connected, but there is no GPU.") : tr("Connected.")};
  if (devices.no_gpu) lines << tr("It says: “%1”").arg(toQt(*devices.no_gpu));
  for (const GpuInfo& gpu : devices.gpus) {
    lines << tr("GPU: %1, %2").arg(toQt(gpu.name), toQt(format_bytes(static_cast<double>(gpu.memory_bytes))));
  }
  report((lines << tr("CPU: %1").arg(toQt(devices.cpu.name))).join('\n'));
}

void RemoteDialog::report(const QString& words, const char* tone) {
  outcome_->setPlainText(words);
  setTone(outcome_, tone);
}

}  // namespace warpglass::gui
