#pragma once

#include "gui/state/run_control.hpp"

namespace warpglass::gui {

/// The choices under "Run on": this computer, the recordings and the remote backend. It connects to nothing
/// by itself.
class BackendList : public QObject {
  Q_OBJECT

 public:
  explicit BackendList(RunControl& control);

  /// Fills the list in the background, and chooses `backend`. Without one, the engine chooses for `request`;
  /// without that too, it is this computer's GPU, or else the first shipped recording.
  void discover(const std::optional<Backend>& backend, int device, const std::optional<Request>& request);

  /// Null until the first chosenChanged().
  const BackendOption* chosen() const;
  /// The profile of the chosen backend's card, once that is known.
  std::optional<CardProfile> card() const;
  const std::vector<BackendOption>& offers() const { return offers_; }

  void choose(const BackendOption& offer);
  /// Chooses this file once it is read, and keeps it on the list.
  void useRecording(const QString& path);
  void useThisComputer();
  void useRemote(const Backend& backend, const std::optional<Machine>& machine);

  /// Notes what a remote backend turned out to have, and the profile of a GPU of this computer.
  void learn(const Backend& backend, const Machine& machine);

 signals:
  void changed();
  /// Also when the chosen backend's machine has become known.
  void chosenChanged();
  void failed(const warpglass::Message& why);

 private:
  struct Choice {
    Backend backend;
    int device = 0;
  };

  void takeLocal(const std::vector<BackendOption>& offers, const std::optional<Backend>& suggested);
  void open(const std::string& name, bool remember);
  void openCard(const Backend& backend);
  void takeRecording(const BackendOption& offer, bool remember);
  void loseRecording(const Backend& backend, const Message& why);
  void add(const BackendOption& offer);
  int find(const Choice& choice) const;
  /// Makes the wanted backend the chosen one, if it is on the list by now.
  void settle();

  RunControl& control_;
  std::vector<BackendOption> offers_;
  std::optional<Choice> wanted_;
  std::optional<Choice> chosen_;
  std::vector<Backend> unreadable_;
  int device_ = 0;
  JobQueue reader_;
};

bool isShipped(const std::string& recording);

}  // namespace warpglass::gui
