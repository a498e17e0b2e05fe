#pragma once

#include <QListWidget>

namespace warpglass::gui {

/// The experiments under the headings of their sections, two to a row, which leaves room for the form.
class ExperimentList : public QListWidget {
  Q_OBJECT

 public:
  ExperimentList();

  /// Appends an experiment, after a new heading if its section differs from the last.
  void add(const QString& id, const QString& title, const QString& section, const QString& summary);

  void select(const QString& id);

  /// Selects the next experiment for 1 and the previous for -1, going round at the ends.
  void step(int direction);

  QSize sizeHint() const override;

 signals:
  void chosen(const QString& id);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void fitItems();

  QString section_;
};

}  // namespace warpglass::gui
