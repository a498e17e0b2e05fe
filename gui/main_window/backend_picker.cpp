#include "gui/main_window/backend_picker.hpp"

#include <QAbstractItemView>
#include <algorithm>

#include "gui/main_window/remote_dialog.hpp"
#include "gui/translation/text.hpp"
#include "gui/widgets/windows.hpp"

namespace warpglass::gui {
namespace {

/// A row holds one of these, or a position in the offers.
enum Command { openRecording = -1, editRemote = -2 };

/// Names from files and hosts may be of any length, and must not widen the window.
QString brief(const QString& words) {
  constexpr qsizetype most = 32;
  return words.size() <= most ? words : words.first(most - 1) + "…";
}

QString titleOf(const BackendOption& offer, bool severalGpus) {
  const Backend& backend = offer.backend;
  const QString name = toQt(backend.name);
  const QString gpu =
      offer.machine && offer.machine->gpu ? brief(toQt(offer.machine->gpu->short_name())) : "";
  if (offer.recording) {
    const QString day = toQt(offer.recording->date()).left(10);
    const QString card = gpu.isEmpty() ? BackendPicker::tr("CPU only") : gpu;
    return isShipped(backend.name)
               ? BackendPicker::tr("Recorded · %1 · %2").arg(card, day)
               : BackendPicker::tr("%1 · %2 · %3").arg(brief(QFileInfo(name).fileName()), card, day);
  }
  if (backend.kind == Backend::Kind::predicted) return BackendPicker::tr("Predicted · %1").arg(gpu);
  if (backend.is_remote()) {
    const QString where = backend.kind == Backend::Kind::slurm ? BackendPicker::tr("Slurm")
                          : backend.kind == Backend::Kind::ssh
                              ? brief(name)
                              : BackendPicker::tr("Slurm on %1").arg(brief(name));
    return BackendPicker::tr("Remote · %1").arg(gpu.isEmpty() ? where : where + " · " + gpu);
  }
  if (backend.kind == Backend::Kind::cpu) return BackendPicker::tr("This computer · CPU only");
  if (gpu.isEmpty()) return BackendPicker::tr("This computer · CPU only (no GPU)");
  return severalGpus ? BackendPicker::tr("This computer · GPU %1: %2").arg(offer.device).arg(gpu)
                     : BackendPicker::tr("This computer · %1").arg(gpu);
}

}  // namespace

BackendPicker::BackendPicker(BackendList& backends, RunControl& control)
    : Picker("runOn", tr("Run on")), backends_(backends), control_(control) {
  setSizeAdjustPolicy(QComboBox::AdjustToContents);
  setMinimumWidth(fontMetrics().horizontalAdvance('0') * 24);
  connect(this, &QComboBox::activated, this, &BackendPicker::activate);
  connect(&backends_, &BackendList::changed, this, &BackendPicker::fill);
  fill();
}

void BackendPicker::fill() {
  const std::vector<BackendOption>& offers = backends_.offers();
  const auto gpus = std::ranges::count(offers, Backend{}, &BackendOption::backend);
  clear();
  const BackendOption* chosen = backends_.chosen();
  if (chosen == nullptr) addItem(tr("This computer · looking for a GPU…"));
  for (int index = 0; index < std::ssize(offers); ++index) {
    addItem(titleOf(offers[index], gpus > 1), index);
  }
  addItem(tr("Open a recording…"), openRecording);
  addItem(tr("Remote GPU…"), editRemote);
  setCurrentIndex(chosen != nullptr ? static_cast<int>(chosen - offers.data()) : 0);
  view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
}

void BackendPicker::activate(int row) {
  if (!itemData(row).isValid()) return;
  const int held = itemData(row).toInt();
  held >= 0 ? backends_.choose(backends_.offers()[held]) : fill();
  if (held == openRecording) askForRecording();
  if (held == editRemote) showDialog();
}

void BackendPicker::askForRecording() {
  QFileDialog* picker =
      makeOpenPicker(window(), tr("Open a recording"), {}, tr("Recordings (*.jsonl);;All files (*)"));
  connect(picker, &QFileDialog::fileSelected, &backends_, &BackendList::useRecording);
  picker->open();
}

void BackendPicker::showDialog() {
  const std::vector<BackendOption>& offers = backends_.offers();
  if (dialog_ == nullptr) {
    dialog_ = new RemoteDialog(window(), control_);
    if (!offers.empty() && offers.back().backend.is_remote()) dialog_->load(offers.back().backend);
    connect(dialog_, &RemoteDialog::backendChosen, &backends_, &BackendList::useRemote);
  }
  dialog_->show();
  dialog_->raise();
  dialog_->activateWindow();
}

}  // namespace warpglass::gui
