#pragma once

#include "gui/lessons/lesson.hpp"
#include "gui/state/runner.hpp"

namespace warpglass::gui {

/// Where a lesson runs.
struct Venue {
  std::optional<Backend> backend;  ///< by default, as the engine chooses for each step
  int device = 0;
};

struct StepOutcome {
  Figure figure;
  std::optional<Message> failure = {};  ///< why the figure is empty, or lacks a GPU's results

  bool hasChart() const;
};

/// Measures and traces what the step shows, on this thread. It throws nothing.
StepOutcome runStep(const Setup& setup, const Catalogue& catalogue, Runner& runner, const Venue& venue,
                    const std::function<void(const Progress&)>& progress, const std::stop_token& stop);

/// The step that would show this figure. An edited kernel and compared runs are no part of it.
Setup setupOf(const Figure& figure);

}  // namespace warpglass::gui
