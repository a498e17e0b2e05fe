#pragma once

#include "gui/state/form_state.hpp"

namespace warpglass::gui {

/// The list of experiments, the chosen one, and each one's form.
class Forms : public QObject {
  Q_OBJECT

 public:
  /// An entry that the catalogue lacks: a user's CUDA file, whose id is its path, or an experiment that only
  /// a results file knows.
  struct Extra {
    std::string id;
    std::string title;
  };

  /// The catalogue must outlive it.
  explicit Forms(const Catalogue& catalogue);

  const Catalogue& catalogue() const { return catalogue_; }
  /// The shipped experiments, and then those of the open folders.
  const std::vector<std::string>& ids() const { return ids_; }
  const std::vector<Extra>& extras() const { return extras_; }
  FormState& of(const std::string& experiment) { return forms_.at(experiment); }
  /// Null for an extra.
  const Experiment* find(const std::string& id) const;

  const std::string& chosenId() const { return chosen_; }
  /// These three are null for an extra.
  const Experiment* experiment() const { return find(chosen_); }
  const ExperimentSpec* spec() const { return experiment() != nullptr ? &experiment()->spec : nullptr; }
  FormState* form() { return experiment() != nullptr ? &of(chosen_) : nullptr; }
  /// The chosen form's settings, while they are legal.
  std::optional<Request> request() const;

  /// Gives the catalogue's newest experiment of this id a form, if it has one.
  void follow(const std::string& id);
  /// Ignores an id that is not on the list.
  void choose(const std::string& id);
  /// Chooses the entry, and first adds it if it is new.
  void addAndChoose(const Extra& entry);
  void remove(const std::string& extra);

  /// Fills in the request's form until giveBack(), which brings back what the user had typed.
  void borrow(const Request& request);
  void giveBack();
  /// Chooses the request's experiment and fills in its form for good. `title` names an experiment that we
  /// lack.
  void load(const Request& request, const std::string& title);

  void setMachine(const std::optional<Machine>& machine);

  /// Each form as FormState::lines() gives it.
  std::map<QString, QStringList> saved() const;
  /// A form that would be illegal keeps its defaults.
  void restore(const std::map<QString, QStringList>& saved);

 signals:
  void listChanged();
  /// A folder's experiment has got a form, or has changed.
  void followed(const std::string& id);
  void chosenChanged();
  /// As in FormState.
  void edited();
  void typed();

 private:
  void add(const Experiment& experiment);

  const Catalogue& catalogue_;
  std::vector<std::string> ids_;
  std::map<std::string, FormState> forms_;
  std::vector<Extra> extras_;
  std::string chosen_;
  std::optional<Machine> machine_;
  std::map<QString, QStringList> borrowed_;  ///< as they were before an exercise filled them in
};

}  // namespace warpglass::gui
