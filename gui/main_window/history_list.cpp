#include "gui/main_window/history_list.hpp"

#include <QBoxLayout>
#include <QDateTime>
#include <QHeaderView>
#include <QTreeWidget>
#include <set>

#include "gui/export/opened_file.hpp"
#include "gui/translation/text.hpp"
#include "gui/widgets/controls.hpp"
#include "model/sweep.hpp"

namespace warpglass::gui {
namespace {

using Entries = std::vector<RunHistory::Entry>;

constexpr int settingsColumn = 3;
constexpr QSize preferredListSize(1220, 500);

/// The parameters that tell this run from others of its experiment. All of them would not fit a row.
std::set<std::string> tellingParameters(const Request& request, const Entries& entries) {
  std::set<std::string> telling{"size", "block", "memory"};
  for (const RunHistory::Entry& entry : entries) {
    const Request& other = entry.start.request;
    if (other.experiment != request.experiment) continue;
    for (const auto& [name, value] : request.params) {
      const auto found = other.params.find(name);
      if (found != other.params.end() && found->second != value) telling.insert(name);
    }
  }
  return telling;
}

/// With no `wanted`, every parameter.
QString settingsOf(const Request& request, const std::set<std::string>& wanted) {
  QStringList parts;
  Params fixed = request.params;
  for (const Sweep& sweep : request.sweeps) {
    fixed.erase(sweep.parameter);
    if (sweep.values.empty()) continue;
    parts << HistoryList::tr("%1 %2 to %3")
                 .arg(phrase(sweep.parameter), toQt(format_value_short(sweep.values.front())),
                      toQt(format_value_short(sweep.values.back())));
  }
  if (const auto size = fixed.extract("size"))
    parts << toQt(setting_words("size", format_value_short(size.mapped())));
  for (const auto& [name, value] : fixed) {
    if (wanted.empty() || wanted.contains(name))
      parts << toQt(setting_words(name, format_value_short(value)));
  }
  return parts.join(" · ");
}

QString experimentOf(const Start& start) {
  const QString title = phrase(start.title.empty() ? start.request.experiment : start.title);
  const RunKind kind = kind_of(start.request);
  if (kind == RunKind::point) return title;
  return (kind == RunKind::sweep ? HistoryList::tr("%1, sweep") : HistoryList::tr("%1, launch map"))
      .arg(title);
}

QString dateOf(const Start& start) {
  return QDateTime::fromString(toQt(start.date), Qt::ISODate).toLocalTime().toString("yyyy-MM-dd HH:mm:ss");
}

}  // namespace

HistoryList::HistoryList(QWidget* parent, Entries entries)
    : QDialog(parent),
      entries_(std::move(entries)),
      runs_(new QTreeWidget),
      hint_(plainLabel("historyHint", "muted")),
      overlay_(makeButton("historyOverlay", tr("&Compare with the chart"), {})),
      open_(makeButton("historyOpen", tr("&Open"), {})) {
  setObjectName("history");
  setWindowTitle(tr("History"));
  setAttribute(Qt::WA_DeleteOnClose);

  runs_->setObjectName("historyRuns");
  runs_->setAccessibleName(tr("Earlier runs"));
  runs_->setHeaderLabels({tr("Date"), tr("Experiment"), tr("Card"), tr("Settings")});
  runs_->setRootIsDecorated(false);
  runs_->setAlternatingRowColors(true);
  runs_->setTextElideMode(Qt::ElideNone);
  runs_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
  fill();

  QPushButton* dismiss = makeButton("historyClose", tr("Close"), {});
  auto* buttons = new QHBoxLayout;
  buttons->addWidget(hint_, 1);
  for (QPushButton* button : {open_, overlay_, dismiss}) buttons->addWidget(button);
  auto* column = new QVBoxLayout(this);
  column->addWidget(runs_, 1);
  column->addLayout(buttons);
  open_->setDefault(true);

  connect(runs_, &QTreeWidget::currentItemChanged, this, &HistoryList::followRow);
  connect(runs_, &QTreeWidget::itemDoubleClicked, open_, &QPushButton::click);
  connect(open_, &QPushButton::clicked, this, [this] { choose(&HistoryList::openChosen); });
  connect(overlay_, &QPushButton::clicked, this, [this] { choose(&HistoryList::overlayChosen); });
  connect(dismiss, &QPushButton::clicked, this, &QDialog::reject);
  followRow();
  resize(preferredListSize.boundedTo(parent->size()));
}

void HistoryList::fill() {
  for (const RunHistory::Entry& entry : entries_) {
    const Start& start = entry.start;
    const QString card = start.machine.gpu ? toQt(start.machine.gpu->short_name()) : tr("CPU only");
    const QString settings = settingsOf(start.request, tellingParameters(start.request, entries_));
    auto* row = new QTreeWidgetItem(runs_, {dateOf(start), experimentOf(start), card, settings});
    row->setToolTip(settingsColumn, plainTip(settingsOf(start.request, {})));
  }
  runs_->setCurrentItem(runs_->topLevelItem(0));
}

void HistoryList::setShown(std::shared_ptr<const Results> shown) {
  shown_ = std::move(shown);
  followRow();
}

const RunHistory::Entry* HistoryList::current() const {
  const int row = runs_->currentIndex().row();
  return row < 0 ? nullptr : &entries_.at(row);
}

void HistoryList::followRow() {
  const RunHistory::Entry* row = current();
  const bool comparable = row != nullptr && shown_ && !shown_->measurements.empty() &&
                          areComparable({.start = row->start}, *shown_);
  open_->setEnabled(row != nullptr);
  overlay_->setEnabled(comparable);
  if (row == nullptr) {
    hint_->setText(tr("No runs yet. Each run that you measure is kept here; recorded ones are not."));
  } else if (comparable) {
    hint_->setText(tr("The newest %1 runs are kept.").arg(RunHistory::mostKept));
  } else {
    hint_->setText(tr("To compare, the chart must show a run of the same experiment and kind."));
  }
}

void HistoryList::choose(void (HistoryList::*signal)(const QString&)) {
  emit(this->*signal)(current()->path);
  accept();
}

}  // namespace warpglass::gui
