#include "gui/warps/trace_job.hpp"

#include <algorithm>

namespace warpglass::gui {
namespace {

constexpr Count visibleElements = 20'000;

/// Turns a failure into a refusal that names the variant.
void attempt(Traced& traced, const std::string& label, const std::function<void()>& work) {
  try {
    work();
  } catch (const std::exception& error) {
    traced.refusals.push_back(
        say("not-traced", "“{label}”: {reason}", {{"label", label}, {"reason", error.what()}}));
  }
}

void addStrands(Traced& traced, const Experiment& experiment, const TraceJob& job,
                const std::stop_token& stop) {
  std::vector<std::unique_ptr<warps::Subject>> subjects;
  for (const std::string& variant : job.variants) {
    attempt(traced, experiment.spec.variant(variant).label, [&] {
      subjects.push_back(std::make_unique<warps::Subject>(experiment, job.request, variant));
      traced.blocks = std::max(traced.blocks, subjects.back()->launch().grid.product());
      traced.warps = std::max(traced.warps, subjects.back()->warps_in_block());
    });
  }
  for (const auto& subject : subjects) {
    attempt(traced, subject->variant().label, [&] {
      traced.strands.push_back(warps::trace_strand(*subject, std::min(job.block, traced.blocks - 1),
                                                   std::min(job.warp, traced.warps - 1), job.steps, stop));
    });
  }
  traced.moments = warps::pair_steps(traced.strands);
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
          job.fullSize ? job.request : warps::shrunk(experiment, job.request, variant, visibleElements);
      traced.maps.push_back(warps::trace_coverage(warps::Subject(experiment, request, variant), stop, tell));
      traced.cutDown = traced.cutDown || request != job.request;
    });
    ++done;
  }
}

}  // namespace

Traced runTraceJob(const Experiment& experiment, const TraceJob& job, const std::stop_token& stop,
                   const std::function<void(double)>& progress) {
  Traced traced{.request = job.request, .title = experiment.spec.title, .unit = experiment.spec.unit};
  if (job.missing) traced.refusals.push_back(*job.missing);
  if (job.view == View::coverage) {
    addMaps(traced, experiment, job, stop, progress);
  } else {
    addStrands(traced, experiment, job, stop);
  }
  return traced;
}

}  // namespace warpglass::gui
