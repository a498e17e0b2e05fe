#include "gui/form/experiment_list.hpp"

#include "gui/text.hpp"

namespace warpglass::gui {

ExperimentList::ExperimentList() {
  setObjectName("experiments");
  setAccessibleName(tr("Experiments"));
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
  connect(this, &QListWidget::currentItemChanged, this, [this](QListWidgetItem* now, QListWidgetItem* was) {
    QFont bold = font();
    bold.setBold(true);
    if (was != nullptr) was->setFont(font());
    if (now == nullptr) return;
    now->setFont(bold);
    emit chosen(now->data(Qt::UserRole).toString());
  });
}

void ExperimentList::add(const QString& id, const QString& title, const QString& section,
                         const QString& summary) {
  const int line = fontMetrics().height();
  if (section != section_) {
    section_ = section;
    QFont small = font();
    small.setBold(true);
    small.setPointSizeF(small.pointSizeF() * 0.82);
    auto* heading = new QListWidgetItem(section.toUpper(), this);
    heading->setFlags(Qt::NoItemFlags);
    heading->setFont(small);
    heading->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    heading->setSizeHint({0, line + 10});
  }
  auto* entry = new QListWidgetItem(title, this);
  entry->setData(Qt::UserRole, id);
  entry->setToolTip(plainTip(summary));
  entry->setSizeHint({0, line + 11});
  updateGeometry();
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
  int rows = 2;
  for (int index = 0; index < count(); ++index) rows += sizeHintForRow(index);
  return {0, rows};
}

}  // namespace warpglass::gui
