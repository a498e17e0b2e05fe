#pragma once

#include <QLockFile>
#include <QString>
#include <memory>

#include "experiments/catalogue.hpp"
#include "model/message.hpp"
#include "model/request.hpp"

namespace warpglass::explain {
struct LaunchSetup;
struct Outputs;
}  // namespace warpglass::explain

namespace warpglass::gui {

/// Whether an id on the list of experiments stands for a user's CUDA file. Such an id is the file's path.
inline bool namesFile(const std::string& id) {
  return id.starts_with('/');
}

/// One text in the editor, and where it came from.
struct Draft {
  QString id;              ///< names its file among the kept ones
  std::string experiment;  ///< or the path of the file that it is the text of

  Edit edit;
  std::string initial;        ///< what Revert goes back to
  std::string exercise = {};  ///< the id of the exercise or the task that this is an attempt at, if any
  std::string folder = {};    ///< the path or the shipped id of the folder that it needs, if any
  bool isForeign = false;     ///< it came with a file, and is no copy that was made here
  bool isHeld = false;        ///< nothing may compile it until the user asks
  std::string reverted = {};  ///< the text that Revert took away, until the next change

  // These two belong to DraftStore.
  QByteArray fileContents = {};          ///< as this window last read or wrote them
  std::shared_ptr<QLockFile> lock = {};  ///< held from this window's first write to the file

  /// The text that would be lost with the draft; null if it holds no work.
  const std::string* work() const {
    if (edit.source != initial) return &edit.source;
    return reverted.empty() ? nullptr : &reverted;
  }
};

/// What the pages know of the kernel that is chosen in a user's file. With neither a set-up nor a problem, it
/// is awaited.
struct FileLaunch {
  std::string title;
  std::shared_ptr<const explain::LaunchSetup> setup = {};
  std::optional<Message> problem = {};
  std::shared_ptr<const explain::Outputs> outputs = {};  ///< known only for a launch that a program made

  bool operator==(const FileLaunch&) const = default;
};

/// What the pages know of the edit that takes part in the chosen experiment.
struct LiveEdit {
  Edit edit;
  std::shared_ptr<const Experiment> built;  ///< of this very text, at the form's settings
  std::optional<Message> problem;           ///< why there will be none
  bool isExercise = false;

  bool isAwaited() const { return !built && !problem; }
};

}  // namespace warpglass::gui
