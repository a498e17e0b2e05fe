#pragma once

#include <functional>
#include <stop_token>

#include "gui/charts/traced.hpp"
#include "gui/state/draft.hpp"
#include "model/card.hpp"

namespace warpglass::gui {

/// All that decides what is traced.
struct TraceJob {
  View view = View::warps;  ///< or another that isTraced()
  Request request;
  std::vector<std::string> variants;  ///< one or two
  Count block = 0;                    ///< beyond the last, these two mean the last
  int warp = 0;
  std::size_t steps = 256;
  bool fullSize = false;  ///< for coverage and sharing, which are otherwise cut down until they can be read
  std::optional<Message> missing = {};  ///< why a variant that was asked for is not among them

  FileLaunch file = {};  ///< if it has a title, this is traced in place of the variants

  std::optional<CardProfile> card = {};  ///< to predict for; with none, the first that is shipped

  bool operator==(const TraceJob&) const = default;
};

/// Does the job on this thread, telling `progress` the fraction that is done. What cannot be traced is among
/// the refusals, and never thrown. After a stop, the answer is incomplete. `earlier` is that of a job that
/// differed only in its block, warp or steps, whose predictions still hold.
Traced runTraceJob(const Experiment& experiment, const TraceJob& job, const std::stop_token& stop = {},
                   const std::function<void(double)>& progress = {}, const Traced* earlier = nullptr);

}  // namespace warpglass::gui
