#pragma once

#include <QFileDialog>
#include <functional>

// What the program's windows have in common.
namespace warpglass::gui {

/// That of a small laptop, or less on a smaller screen.
void giveUsualSize(QWidget* window);

/// Acts once for each press, however long the keys are held.
void bindKeys(QWidget* owner, const QKeySequence& keys, const std::function<void()>& act);

/// A picker to adjust, connect and open(), which deletes itself. Never exec() one: a window can be replaced
/// at any turn of the event loop, and its picker goes with it.
QFileDialog* makeOpenPicker(QWidget* parent, const QString& title, const QString& start,
                            const QString& filter, QFileDialog::FileMode mode = QFileDialog::ExistingFile);

/// The same for a file to write, whose name gets `suffix` if it has none.
QFileDialog* makeSavePicker(QWidget* parent, const QString& title, const QString& start,
                            const QString& filter, const QString& suffix);

/// A picker asks before it replaces the one file that it names. For a set of files, this asks if any of them
/// exists, and calls `write` unless the user says no.
void askBeforeReplacing(QWidget* parent, const QStringList& files, const std::function<void()>& write);

}  // namespace warpglass::gui
