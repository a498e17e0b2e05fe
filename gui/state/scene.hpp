#pragma once

#include "gui/charts/figure.hpp"
#include "gui/state/backend_option.hpp"
#include "gui/state/draft.hpp"

namespace warpglass::gui {

/// All that a page may show.
struct Scene {
  std::shared_ptr<const Results> results;  ///< of the chart last shown; never null, and they only ever grow
  View view = View::times;
  Metric metric = Metric::endToEnd;
  Theme theme;
  bool running = false;
  std::optional<std::size_t> focus;
  const ExperimentSpec* spec = nullptr;  ///< null for results of an experiment that we lack
  std::optional<Machine> machine;        ///< where the next run would go; absent until that is known
  Backend backend;
  std::vector<BackendOption> offers;
  std::vector<Overlay> overlays;  ///< these two are as in Figure
  QString name;
  const Experiment* experiment = nullptr;     ///< null when `spec` is
  std::optional<Request> request = {};        ///< the form's settings, while they are legal
  std::optional<Message> formError = {};      ///< or else its first mistake
  std::shared_ptr<const LiveEdit> edit = {};  ///< the user's copy of a kernel, if one takes part

  std::optional<FileLaunch> file = {};  ///< if a file of the user's is chosen, in place of an experiment

  std::optional<CardProfile> card = {};  ///< to predict for, if one is known
  // These five are as in Figure.
  bool allBars = false;
  std::shared_ptr<const Results> previous = {};
  Axes axes = Axes::automatic;
  std::optional<Zoom> zoom = {};
  bool leastBytes = false;

  Figure figure() const {
    return {.results = *results,
            .view = view,
            .metric = metric,
            .theme = theme,
            .running = running,
            .focus = focus,
            .overlays = overlays,
            .name = name,
            .awaitsRecording = backend.kind == Backend::Kind::recorded,
            .allBars = allBars,
            .previous = previous,
            .axes = axes,
            .zoom = zoom,
            .leastBytes = leastBytes};
  }
};

}  // namespace warpglass::gui
