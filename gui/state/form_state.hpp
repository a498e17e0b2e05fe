#pragma once

#include <QObject>
#include <set>

#include "gui/state/form_check.hpp"

namespace warpglass::gui {

/// The values at which each parameter was recorded.
using RecordedValues = std::map<std::string, std::vector<Value>>;

/// One experiment's settings as they were typed, checked at every change.
class FormState : public QObject {
  Q_OBJECT

 public:
  /// The experiment must outlive it.
  explicit FormState(const Experiment& experiment);

  /// The seed is typed like a parameter, and is none of the experiment's.
  static ParameterSpec seedParameter();

  const ExperimentSpec& spec() const { return experiment_->spec; }
  const Experiment& experiment() const { return *experiment_; }
  const std::string& text(const std::string& parameter) const { return texts_.at(parameter); }
  bool isTicked(const std::string& variant) const { return ticked_.contains(variant); }
  const FormCheck& check() const { return check_; }

  // These are the user's own changes, after which edited() comes.
  void setText(const std::string& parameter, const std::string& text);
  void setTicked(const std::string& variant, bool ticked);
  void applyPreset(const std::string& preset);
  /// Changes these settings alone. Returns those that differed, as `Size 4M`.
  QStringList change(const Params& settings);

  /// Takes a newer version of the experiment, silently. What the user changed stays, as far as it is still
  /// legal.
  void replace(const Experiment& experiment);
  void load(const Request& request);
  void setMachine(const std::optional<Machine>& machine);

  /// Every field as it was typed, such as `size=16M`, and every variant's box, such as `variant-cpu=on`.
  QStringList lines() const;
  /// The reverse. It passes over lines that name nothing in the form.
  void restore(const QStringList& saved);

  /// Values to list beside the typed fields, until the machine changes.
  const RecordedValues& offered() const { return offered_; }
  void offer(const RecordedValues& values);

 signals:
  void changed();
  /// typed() follows if the change was by a key, when more may be coming.
  void edited();
  void typed();
  void offeredChanged();

 private:
  void takeEdit();
  void validate();

  const Experiment* experiment_;
  Settings texts_;
  std::set<std::string> ticked_;
  std::optional<Machine> machine_;
  FormCheck check_;
  RecordedValues offered_;
};

}  // namespace warpglass::gui
