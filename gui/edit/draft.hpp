#pragma once

#include <QLockFile>
#include <QString>
#include <memory>

#include "experiments/catalogue.hpp"
#include "model/message.hpp"
#include "model/request.hpp"

namespace warpglass::gui {

/// One text in the editor, and where it came from.
struct Draft {
  QString id;  ///< names its file among the kept ones
  std::string experiment;
  Edit edit;
  std::string initial;        ///< what Revert goes back to
  std::string exercise = {};  ///< its id, if this is an attempt at one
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

/// What the pages know of the edit that takes part in the chosen experiment.
struct LiveEdit {
  Edit edit;
  QString label;                            ///< `AoS, edited`
  std::shared_ptr<const Experiment> built;  ///< of this very text, at the form's settings
  std::optional<Message> problem;           ///< why there will be none
  bool isExercise = false;

  bool isAwaited() const { return !built && !problem; }
};

}  // namespace warpglass::gui
