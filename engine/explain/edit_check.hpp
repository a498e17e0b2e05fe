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
  bool passed() const { return !untraced && check.passed(); }

  /// A sentence or two: the first fault, the first wrong value, why it was not traced, or that it is right.
  Message message() const;
};

/// Traces the edited variant of a built experiment at an awkward, small size, in well under a second.
EditCheck trace_edit(const Experiment& built, const Request& request, const std::stop_token& stop = {});

}  // namespace warpglass::explain
