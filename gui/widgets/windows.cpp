#include "gui/widgets/windows.hpp"

#include <QCoreApplication>
#include <QMessageBox>
#include <QScreen>
#include <QShortcut>

#include "gui/translation/file_names.hpp"

namespace warpglass::gui {

void giveUsualSize(QWidget* window) {
  constexpr QSize titleBar(0, 32);
  window->resize(QSize(1366, 768).boundedTo(window->screen()->availableSize() - titleBar));
}

void bindKeys(QWidget* owner, const QKeySequence& keys, const std::function<void()>& act) {
  (new QShortcut(keys, owner, act))->setAutoRepeat(false);
}

QFileDialog* makeOpenPicker(QWidget* parent, const QString& title, const QString& start,
                            const QString& filter, QFileDialog::FileMode mode) {
  auto* picker = new QFileDialog(parent, title, start, filter);
  picker->setAttribute(Qt::WA_DeleteOnClose);
  picker->setFileMode(mode);
  return picker;
}

QFileDialog* makeSavePicker(QWidget* parent, const QString& title, const QString& start,
                            const QString& filter, const QString& suffix) {
  QFileDialog* picker = makeOpenPicker(parent, title, start, filter, QFileDialog::AnyFile);
  picker->setAcceptMode(QFileDialog::AcceptSave);
  picker->setDefaultSuffix(suffix);
  return picker;
}

void askBeforeReplacing(QWidget* parent, const QStringList& files, const std::function<void()>& write) {
  QStringList existing = files;
  existing.removeIf(std::not_fn(fileExists));
  if (existing.isEmpty()) return write();
  const QString words =
      QCoreApplication::translate(
          "Windows", "This would replace files that are already there: %1, %2 in all. Replace them?")
          .arg(existing.first(), QString::number(existing.size()));
  auto* question =
      new QMessageBox(QMessageBox::Warning, "Warpglass", words, QMessageBox::Yes | QMessageBox::No, parent);
  question->setTextFormat(Qt::PlainText);
  question->setDefaultButton(QMessageBox::No);
  question->setAttribute(Qt::WA_DeleteOnClose);
  QObject::connect(question, &QDialog::finished, parent, [write](int answer) {
    if (answer == QMessageBox::Yes) write();
  });
  question->open();
}

}  // namespace warpglass::gui
