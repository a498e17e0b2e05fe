#pragma once

#include <optional>

#include "compiler/compile.hpp"
#include "experiments/catalogue.hpp"
#include "model/request.hpp"

// A user's copy of a teaching kernel, as one more variant of its experiment.
namespace warpglass::edits {

inline constexpr const char* edited_id = Edit::variant_id;

/// An edit of that variant which changes nothing yet: its whole kernel file. Throws a Refusal unless the
/// variant is a teaching kernel.
Edit copy_of(const Experiment& experiment, const std::string& variant);

/// The variant that stands for an edit. It builds on its original.
VariantSpec edited_variant(const ExperimentSpec& spec, const Edit& edit);

struct Built {
  std::vector<compiler::Diagnostic> diagnostics;  ///< with an error among them if there is no experiment

  /// The experiment, with edited_variant() after the original. It needs nothing else to stay alive, and
  /// threads may share it.
  std::optional<Experiment> experiment;
};

/// Compiles `request.edit` with NVRTC, which takes a few tenths of a second. With an `architecture`, such as
/// 90, that GPU can run it. The source may be a whole kernel file or one kernel, and a lone kernel may have
/// any name. Throws cuda::Unavailable without NVRTC, and a Refusal for a variant that cannot be edited.
Built build(const Experiment& experiment, const Request& request, int architecture = 0);

/// The same with the caller's choice of compiler and headers. If the source has a kernel called `kernel`,
/// that one is launched.
Built build_with(const Experiment& experiment, const Request& request, const compiler::Options& options,
                 const std::string& kernel);

/// The experiment of a Built. Throws a Refusal about `source`, which lists the errors, if it has none.
const Experiment& experiment_of(const Built& built);

/// The request for the edit alone, to give to a built experiment.
Request edited_only(Request request);

}  // namespace warpglass::edits
