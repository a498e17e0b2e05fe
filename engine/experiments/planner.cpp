#include "experiments/planner.hpp"

#include <algorithm>
#include <set>

#include "experiments/harness/job.hpp"
#include "model/sweep.hpp"

namespace warpglass {
namespace {

void add_occupancy(Plan& planned, const Workload& workload, const Machine& machine) {
  const auto* kernels = std::get_if<KernelWork>(&workload.work);
  if (kernels == nullptr || !machine.gpu) return;
  const KernelCall& call = kernels->calls.front();
  const auto compiled = call.file->compiled(call.name, machine.gpu->architecture());
  if (!compiled) return;
  planned.registers = compiled->registers;
  planned.occupancy = occupancy_of(call, compiled->registers, *machine.gpu);
}

/// Of the first of these jobs that can run. If none can, throws the first one's Refusal.
std::optional<Plan> first_plan(const std::vector<Job>& jobs, const Machine& machine, const auto& wanted) {
  std::optional<Message> first_problem;
  for (const Job& job : jobs) {
    if (!wanted(job)) continue;
    try {
      const Workload workload = job.workload();
      job.check_memory(workload, machine);
      Plan planned = job.plan(workload);
      add_occupancy(planned, workload, machine);
      return planned;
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
  return list_jobs(experiment, request, machine);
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

bool is_legal(const Experiment& experiment, const Request& request, const Machine& machine) {
  try {
    check_request(experiment, request, machine);
    return true;
  } catch (const Refusal&) {
    return false;
  }
}

Request default_sweep(const Experiment& experiment, Request request) {
  const ExperimentSpec& spec = experiment.spec;
  request.sweeps = {parse_sweep(spec.parameter(spec.sweep.parameter), spec.sweep.values)};
  const auto is_named = [&](const std::string& id) { return std::ranges::count(request.variants, id) > 0; };
  if (std::ranges::all_of(spec.usual_variants(), is_named)) request.variants = spec.sweep.variants;
  return request;
}

bool has_launch_map(const Experiment& experiment) {
  return experiment.spec.has_parameter("grid") && !(experiment.folder && experiment.spec.mapped.empty());
}

Request launch_map(const Experiment& experiment, Request request, const std::string& variant) {
  const ExperimentSpec& spec = experiment.spec;
  const VariantSpec* mapped = variant.empty() ? nullptr : &spec.variant(variant);
  for (const auto& ids : {request.variants, spec.mapped}) {
    for (const auto& id : ids) {
      if (variant.empty() && spec.variant(id).role == Role::teaching &&
          std::ranges::count(request.variants, id) > 0)
        mapped = &spec.variant(id);
    }
  }
  // A folder maps only the variants that have no block of their own.
  if (!has_launch_map(experiment) || mapped == nullptr || mapped->role != Role::teaching ||
      (experiment.folder && std::ranges::count(spec.mapped, mapped->id) == 0)) {
    throw Refusal(say("no-launch-map", "A launch map needs a teaching kernel that a block and a grid steer.")
                      .about("variant"));
  }
  request.variants = {mapped->id};
  request.params["memory"] = "resident";

  Job fitted{&experiment, mapped, request.params};
  fitted.params["block"] = resolve(spec, {}).params.at("block");
  if (!experiment.folder) fitted.params["size"] = Size{};  // which a folder may not allow
  fitted.params["grid"] = "auto";
  const Dim3 block = param<Dim3>(request.params, "block");
  const std::optional<Coverage> coverage = fitted.workload().coverage;
  if (!coverage || coverage->dimensions == 2) {
    Sweep blocks{"block"};
    for (const Count y : std::set<Count>{1, 2, 4, 8, 16, 32, 64, block.y}) {
      for (const Count x : std::set<Count>{1, 2, 4, 8, 16, 32, 64, 128, 256, block.x})
        blocks.values.emplace_back(Dim3{x, y});
    }
    request.sweeps = {blocks};
    return request;
  }
  // The map's cells are spelled as the 1D kernel takes them, and so must the current one be.
  request.params["block"] = Dim3{block.product()};
  std::set<Count> grids{16, 64, 256, 1 << 10, 1 << 12, 1 << 14, 1 << 16, 1 << 18};
  if (auto* grid = std::get_if<Dim3>(&request.params["grid"])) {
    *grid = {grid->product()};
    grids.insert(grid->x);
  }
  request.sweeps = {{"block"}, {"grid"}};
  for (const Count x : std::set<Count>{32, 64, 128, 256, 512, 1024, block.product()})
    request.sweeps[0].values.emplace_back(Dim3{x});
  for (const Count x : grids) request.sweeps[1].values.emplace_back(Dim3{x});
  request.sweeps[1].values.emplace_back("auto");
  return request;
}

}  // namespace warpglass
