#include "gui/state/trace_job.hpp"

#include <algorithm>

namespace warpglass::gui {
namespace {

constexpr Count visibleElements = 20'000;

/// Turns a failure into a refusal that names the variant.
void attempt(Traced& traced, const std::string& label, const std::function<void()>& work) {
  try {
    work();
  } catch (const std::exception& error) {
    traced.refusals.push_back(say("not-traced", "“{label}”: {reason}",
                                  {{"label", label_words(label)}, {"reason", message_of(error)}}));
  }
}

void addWarps(Traced& traced, const Experiment& experiment, const TraceJob& job,
              const std::stop_token& stop) {
  std::vector<std::shared_ptr<const explain::LaunchSetup>> setups;
  if (job.file.setup) setups.push_back(job.file.setup);
  for (const std::string& variant : job.variants) {
    attempt(traced, experiment.spec.variant(variant).label, [&] {
      setups.push_back(std::make_shared<explain::VariantLaunch>(experiment, job.request, variant));
    });
  }
  for (const auto& setup : setups) {
    traced.blocks = std::max(traced.blocks, setup->launch().grid.product());
    traced.warps = std::max(traced.warps, setup->warps_in_block());
  }
  for (const auto& setup : setups) {
    attempt(traced, setup->label, [&] {
      traced.tracedWarps.push_back(explain::trace_kernel_warp(*setup, std::min(job.block, traced.blocks - 1),
                                                              std::min(job.warp, traced.warps - 1), job.steps,
                                                              stop));
      // A file's findings are listed under the editor, which also says whether they rest on guesses.
      if (job.file.setup) traced.tracedWarps.back().trace.findings.clear();
    });
  }
  traced.moments = explain::pair_steps(traced.tracedWarps);
}

void addMaps(Traced& traced, const Experiment& experiment, const TraceJob& job, const std::stop_token& stop,
             const std::function<void(double)>& progress) {
  double done = 0;
  const auto tell = [&](double fraction) {
    if (progress) progress((done + fraction) / static_cast<double>(job.variants.size()));
  };
  for (const std::string& variant : job.variants) {
    attempt(traced, experiment.spec.variant(variant).label, [&] {
      const Request request =
          job.fullSize ? job.request : explain::shrunk(experiment, job.request, variant, visibleElements);
      traced.maps.push_back(
          explain::trace_coverage(explain::VariantLaunch(experiment, request, variant), stop, tell));
      traced.cutDown = traced.cutDown || request != job.request;
    });
    ++done;
  }
}

}  // namespace

Traced runTraceJob(const Experiment& experiment, const TraceJob& job, const std::stop_token& stop,
                   const std::function<void(double)>& progress) {
  Traced traced{.request = job.request, .title = experiment.spec.title, .unit = experiment.spec.unit};
  if (!job.request.experiment.empty()) {
    Start start{.request = job.request};
    start.describe(experiment.spec);
    traced.changedSettings = start.changed_settings();
  }
  if (!job.file.title.empty()) traced.title = job.file.title;
  if (job.missing) traced.refusals.push_back(*job.missing);
  if (job.view == View::coverage) {
    addMaps(traced, experiment, job, stop, progress);
  } else {
    addWarps(traced, experiment, job, stop);
  }
  return traced;
}

}  // namespace warpglass::gui
