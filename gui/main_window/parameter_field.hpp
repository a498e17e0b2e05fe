#pragma once

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "model/spec.hpp"

namespace warpglass::gui {

/// One parameter in a form: its label, its editor, what its text was taken to mean, and its error.
class ParameterField : public QWidget {
  Q_OBJECT

 public:
  explicit ParameterField(const ParameterSpec& parameter);

  const ParameterSpec& parameter() const { return parameter_; }

  /// As typed; for a choice, its id.
  std::string text() const;

  /// Does not emit edited().
  void setText(const std::string& text);

  /// Lists these beside a typed field, which still takes anything. None takes the list away.
  void offer(const QStringList& texts);

  /// Either may be empty.
  void setRemarks(const QString& echo, const QString& error);

  /// What a legal value will cost, such as variants that must be skipped.
  void setWarning(const QString& warning);

 signals:
  void edited();
  void typed();  ///< after an edited() that came from a key
  void submitted();

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void placeEcho();
  void showOffered();

  ParameterSpec parameter_;
  QLineEdit* line_ = nullptr;    ///< either this
  QComboBox* choice_ = nullptr;  ///< or this
  QLabel* echo_;                 ///< inside line_, after the text
  QLabel* echoBelow_;            ///< for an echo that does not fit there
  QLabel* error_;
  QLabel* warning_;
  QStringList offered_;
  QPushButton* arrow_ = nullptr;  ///< inside line_, which opens offered_
};

}  // namespace warpglass::gui
