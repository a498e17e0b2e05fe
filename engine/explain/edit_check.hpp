#pragma once

#include "experiments/edits.hpp"
#include "explain/check.hpp"

namespace warpglass::explain {

/// What the tracer makes of an edit, before any GPU sees it.
struct EditCheck {
  Params params;  ///< of the launch that was traced whole: the request's, or smaller ones
  bool is_smaller = false;
  Check check;  ///< of that launch, with the findings of the full launch's first and last block too
  std::optional<Message>
      untraced;  ///< why there is no check: an illegal launch, or what the tracer cannot run

  bool has_fault() const { return !check.summary.findings.empty(); }
  /// Whether its own kernel, or one that prepares its arrays, must be kept from a GPU.
  bool is_unsafe() const { return has_fault() || (untraced && untraced->code == "bad-preparation"); }
  bool passed() const { return !untraced && check.passed(); }

  /// A sentence or two: the first fault, the first wrong value, why it was not traced, or that it is right.
  Message message() const;
};

/// Traces the edited variant of a built experiment at an awkward, small size, in well under a second. A
/// folder's own variants are checked in the same way.
EditCheck trace_edit(const Experiment& built, const Request& request, const std::stop_token& stop = {},
                     const std::string& variant = edits::edited_id);

}  // namespace warpglass::explain
