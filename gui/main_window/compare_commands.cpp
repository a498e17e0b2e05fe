#include "gui/main_window/compare_commands.hpp"

#include <QHBoxLayout>

#include "gui/main_window/history_list.hpp"
#include "gui/widgets/controls.hpp"

namespace warpglass::gui {
namespace {

/// The history's file names mean nothing to the user, so the chart derives names for its runs, and
/// they stay out of the recent files.
std::vector<OpenedFile> unnamed(std::vector<OpenedFile> files) {
  for (OpenedFile& file : files) {
    file.name = CompareCommands::tr("The run from the history");
    if (!file.isRecording) file.path.clear();
    for (Overlay& run : file.runs) run.name.clear();
  }
  return files;
}

}  // namespace

CompareCommands::CompareCommands(QWidget* window, Banner* banner, FileCommands* files, Session& session)
    : QObject(window),
      window_(window),
      banner_(banner),
      files_(files),
      session_(session),
      comparisons_(session.work().comparisons),
      menu_(new QMenu(window)),
      strip_(new QFrame(window)),
      summary_(plainLabel("comparing")) {
  menu_->setObjectName("compareMenu");
  pin_ = addAction("pin-baseline", tr("Pin this run as the &baseline"), tr("Ctrl+B"), [this] {
    comparisons_.pin(session_.work().shownResults());
    session_.refresh();
  });
  addAction("compare-files", tr("Compare with &files…"), tr("Ctrl+Shift+O"),
            [this] { files_->askForFiles(tr("Compare with"), [this](const auto& read) { overlay(read); }); });
  addAction("history", tr("Choose from the &history…"), tr("Ctrl+H"), [this] { showHistory(); });
  menu_->addSeparator();
  clear_ = addAction("clear-comparison", tr("&Clear the comparison"), tr("Ctrl+Shift+B"), [this] {
    comparisons_.clear(session_.work().shownResults());
    session_.refresh();
  });
  makeStrip();

  connect(&session_.history(), &RunHistory::failed, this, [this](const QString& why) {
    // Once, and never over something that the run itself has to say.
    if (toldOfHistoryFailure_ || !banner_->isHidden()) return;
    toldOfHistoryFailure_ = true;
    banner_->showNote(tr("This run is not in the history. %1").arg(why));
  });
}

QAction* CompareCommands::addAction(const char* name, const QString& title, const QString& keys,
                                    const std::function<void()>& act) {
  QAction* action = menu_->addAction(title, QKeySequence(keys), this, act);
  action->setObjectName(name);
  window_->addAction(action);
  return action;
}

void CompareCommands::makeStrip() {
  strip_->setObjectName("compareStrip");
  summary_->setMinimumWidth(1);  // a long file name must not widen the window
  auto* clear = new QPushButton(tr("Clear"));
  clear->setObjectName("clearComparison");
  clear->setAccessibleName(tr("Clear the comparison"));
  clear->setToolTip(clear_->shortcut().toString(QKeySequence::NativeText));
  clear->setProperty("tone", "quiet");
  clear->setFocusPolicy(Qt::TabFocus);
  connect(clear, &QPushButton::clicked, clear_, &QAction::trigger);

  auto* row = new QHBoxLayout(strip_);
  row->setContentsMargins(14, 2, 6, 2);
  row->addWidget(summary_, 1);
  row->addWidget(clear);
  strip_->hide();
}

void CompareCommands::refresh() {
  const Comparisons::Shown shown = session_.work().shownResults();
  const QString words = summary(shown);
  pin_->setEnabled(!shown->measurements.empty());
  clear_->setEnabled(!words.isEmpty());
  if (auto* list = qobject_cast<HistoryList*>(historyList_)) list->setShown(shown);
  summary_->setText(words);
  strip_->setVisible(!words.isEmpty());
}

QString CompareCommands::summary(const Comparisons::Shown& shown) const {
  const std::vector<Overlay> overlays = comparisons_.overlaysOn(shown);
  if (overlays.empty() && comparisons_.isBaseline(shown)) {
    return tr("This run is pinned as the baseline. Change a setting or “Run on”, and run again to compare.");
  }
  if (overlays.empty()) return {};
  QStringList names =
      namesOfRuns({.results = *shown, .overlays = overlays, .name = comparisons_.nameOf(shown)});
  const QString baseline = names.takeFirst();
  return tr("Comparing %1 with the baseline, %2").arg(names.join(tr(" and ")), baseline);
}

void CompareCommands::showHistory() {
  if (historyList_) historyList_->close();
  auto* list = new HistoryList(window_, session_.history().entries());
  list->setShown(session_.work().shownResults());
  connect(list, &HistoryList::openChosen, this, [this](const QString& path) {
    files_->read({path}, [this](const auto& read) { files_->open(unnamed(read)); });
  });
  connect(list, &HistoryList::overlayChosen, this, [this](const QString& path) {
    files_->read({path}, [this](const auto& read) { overlay(unnamed(read)); });
  });
  historyList_ = list;
  list->show();
}

void CompareCommands::overlay(const std::vector<OpenedFile>& files) {
  if (session_.work().shownResults()->measurements.empty()) return files_->open(files);
  QStringList remarks;
  for (const OpenedFile& file : files) {
    if (file.isRecording) {
      remarks << tr("%1 is a recording. To compare with it, pin this run, open the recording and run.")
                     .arg(file.name);
    }
    for (const Overlay& run : file.runs) {
      const Comparisons::Shown shown = session_.work().shownResults();
      if (!areComparable(run.results, *shown)) {
        remarks << tr("%1 was left out: it holds another experiment or kind of run.").arg(file.name);
      } else if (comparisons_.isBaseline(shown)) {
        emit files_->opened({run});  // what the user pinned stays the baseline
      } else if (!comparisons_.add(shown, run)) {
        remarks << tr("%1 was left out: a chart holds at most %2 runs.")
                       .arg(file.name, QString::number(mostCompared));
      }
    }
  }
  remarks.removeDuplicates();
  session_.refresh();
  files_->tellOf(files, remarks);
}

}  // namespace warpglass::gui
