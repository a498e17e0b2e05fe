#pragma once

#include <stop_token>

#include "explain/launch_form.hpp"
#include "gui/state/draft.hpp"
#include "gui/state/line_marks.hpp"
#include "model/card.hpp"

namespace warpglass::gui {

/// All that is known so far about one text.
struct EditReport {
  struct Remark {
    int line = 0;  ///< from 1; 0 for the text as a whole
    QString words;
    bool isError = true;
  };

  /// A case or a goal of the task that the text attempts.
  struct Test {
    QString name;
    bool passed = false;
    QString words;
    int line = 0;
  };

  std::shared_ptr<const Experiment> built;
  std::optional<Message> problem;  ///< why it was not built
  std::vector<Remark> remarks;     ///< the compiler's, then the tracer's
  LineMarks marks;
  QString status;
  const char* tone = "muted";  ///< of the status
  bool isFinal = false;
  bool hasFault = false;  ///< of a file's kernel, as is the next
  QString printed = {};
  QString predicted = {};  ///< a sentence on its time, once there is one
  std::vector<Test> tests = {};
};

/// Loads the compiler, so that the first edit does not wait for it.
void warmUpCompiler();

/// Tells of `request.edit` once it is compiled and predicted, and again once it is traced. `task` is the
/// folder of the one that it attempts, or null. With no `card`, the prediction is for the usual one.
void checkEdit(const Experiment& experiment, const Request& request, const folders::Folder* task,
               const std::optional<CardProfile>& card, const std::stop_token& stop,
               const std::function<void(const EditReport&)>& tell);

/// What a user's file gave, if it has no kernel to trace.
EditReport reportOn(const compiler::CudaFile& file);

class UserProgram;

/// What a run of a whole program has found, with the costs of one launch's lines.
EditReport reportOn(const UserProgram& program, const explain::LineCosts& costs);

/// Traces one of the file's kernels, as far as takes a moment. Throws a Refusal if the launch cannot be
/// traced.
EditReport checkLaunch(const compiler::CudaFile& file, const compiler::FileKernel& kernel,
                       const explain::LaunchForm& form, const explain::LaunchSetup& setup,
                       const std::optional<CardProfile>& card, const std::stop_token& stop);

}  // namespace warpglass::gui
