#include "experiments/planner.hpp"

#include <algorithm>

#include "experiments/harness/job.hpp"

namespace warpglass {
namespace {

/// Of the first of these jobs that can run. If none can, throws the first one's Refusal.
std::optional<Plan> first_plan(const std::vector<Job>& jobs, const Machine& machine, const auto& wanted) {
  std::optional<Message> first_problem;
  for (const Job& job : jobs) {
    if (!wanted(job)) continue;
    try {
      const Workload workload = job.workload();
      job.check_memory(workload, machine);
      return job.plan(workload);
    } catch (const Refusal& refusal) {
      if (!first_problem) first_problem = refusal.message();
    }
  }
  if (first_problem) throw Refusal(*first_problem);
  return std::nullopt;
}

std::vector<Job> checked_jobs(const Experiment& experiment, const Request& request, const Machine& machine) {
  check_against(experiment.spec, request);
  const auto sweeps_block = [](const Sweep& sweep) { return sweep.parameter == "block"; };
  if (request.params.contains("block") && std::ranges::none_of(request.sweeps, sweeps_block)) {
    check_block(param<Dim3>(request.params, "block"));
  }
  return list_jobs(experiment, request, machine.cpu);
}

}  // namespace

Plan plan(const Experiment& experiment, const Request& request, const Machine& machine) {
  const auto jobs = checked_jobs(experiment, request, machine);
  const auto rank = [](const Job& job) {
    if (job.variant->kernel.empty()) return job.on_gpu() ? 2 : 3;
    return job.variant->role == Role::teaching ? 0 : 1;
  };
  const VariantSpec* variant = std::ranges::min_element(jobs, {}, rank)->variant;
  return first_plan(jobs, machine, [&](const Job& job) { return job.variant == variant; }).value();
}

void check_request(const Experiment& experiment, const Request& request, const Machine& machine) {
  const auto jobs = checked_jobs(experiment, request, machine);
  // With none of the teaching kernels, or none of the GPU's variants, it is not the run that was asked for.
  first_plan(jobs, machine, [](const Job& job) { return job.variant->role == Role::teaching; });
  first_plan(jobs, machine, [](const Job& job) { return job.on_gpu(); });
  first_plan(jobs, machine, [](const Job&) { return true; });
}

}  // namespace warpglass
