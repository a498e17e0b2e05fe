#pragma once

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

#include "gui/state/run_control.hpp"

namespace warpglass::gui {

/// Describes a GPU that is reached through ssh, Slurm or both. Only "Test connection" connects.
class RemoteDialog : public QDialog {
  Q_OBJECT

 public:
  RemoteDialog(QWidget* parent, RunControl& control);

  void load(const Backend& backend);

 signals:
  /// With its machine, if a test has found that.
  void backendChosen(const warpglass::Backend& backend, const std::optional<warpglass::Machine>& machine);

 private:
  /// A typed setting. Its id is the `field` of a Refusal about it.
  struct Row {
    std::string id;
    QLineEdit* editor = nullptr;
    QLabel* error = nullptr;
  };

  Row addRow(const std::string& id, const QString& label, const QString& example);
  Backend backend() const;
  void validate();
  void toggleTest();
  void endTest();
  void showFound(const Devices& devices);
  void report(const QString& words, const char* tone = "");

  RunControl& control_;
  QFormLayout* form_;
  QComboBox* kind_;
  Row host_;
  Row program_;
  Row options_;
  QPlainTextEdit* outcome_;
  QPushButton* test_;
  QPushButton* use_;
  bool testing_ = false;
  std::optional<Machine> found_;
};

}  // namespace warpglass::gui
