#include "gui/main_window/experiment_list.hpp"

#include <QScrollBar>
#include <QStyle>
#include <algorithm>

#include "gui/translation/text.hpp"

namespace warpglass::gui {

ExperimentList::ExperimentList() {
  setObjectName("experiments");
  setAccessibleName(tr("Experiments"));
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
  setFlow(LeftToRight);
  setWrapping(true);
  setResizeMode(Adjust);
  connect(this, &QListWidget::currentItemChanged, this, [this](QListWidgetItem* now) {
    if (now != nullptr) emit chosen(now->data(Qt::UserRole).toString());
  });
}

void ExperimentList::add(const QString& id, const QString& title, const QString& section,
                         const QString& summary) {
  const int line = fontMetrics().height();
  if (section != section_ || count() == 0) {
    section_ = section;
    QFont small = font();
    small.setBold(true);
    small.setPointSizeF(small.pointSizeF() * 0.82);
    auto* heading = new QListWidgetItem(section.toUpper(), this);
    heading->setFlags(Qt::NoItemFlags);
    heading->setFont(small);
    heading->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    heading->setSizeHint({0, line + 8});
  }
  auto* entry = new QListWidgetItem(title, this);
  entry->setData(Qt::UserRole, id);
  entry->setToolTip(plainTip(summary));
  entry->setSizeHint({0, line + 7});
  fitItems();
  updateGeometry();
}

void ExperimentList::resizeEvent(QResizeEvent* event) {
  fitItems();
  QListWidget::resizeEvent(event);
}

void ExperimentList::fitItems() {
  // A list that wraps keeps room for its scroll bar, whether or not that shows.
  const int half =
      (width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent, nullptr, verticalScrollBar()) - 2) / 2;
  for (int index = 0; index < count(); ++index) {
    QListWidgetItem* each = item(index);
    each->setSizeHint(
        {std::max(1, each->flags() == Qt::NoItemFlags ? 2 * half : half), each->sizeHint().height()});
  }
}

void ExperimentList::select(const QString& id) {
  for (int index = 0; index < count(); ++index) {
    if (item(index)->flags() != Qt::NoItemFlags && item(index)->data(Qt::UserRole) == id)
      setCurrentRow(index);
  }
}

void ExperimentList::step(int direction) {
  int index = currentRow();
  do {
    index = (index + direction + count()) % count();
  } while (item(index)->flags() == Qt::NoItemFlags);
  setCurrentRow(index);
}

QSize ExperimentList::sizeHint() const {
  int pixels = 2;
  bool rowHasRoom = false;
  for (int index = 0; index < count(); ++index) {
    const bool heading = item(index)->flags() == Qt::NoItemFlags;
    if (heading || !rowHasRoom) pixels += item(index)->sizeHint().height();
    rowHasRoom = !heading && !rowHasRoom;
  }
  return {0, pixels};
}

}  // namespace warpglass::gui
