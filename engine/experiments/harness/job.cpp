#include "experiments/harness/job.hpp"

#include <algorithm>

#include "model/occupancy.hpp"

namespace warpglass {
namespace {

/// Every combination of the swept values, the last sweep changing fastest.
std::vector<Params> sweep_points(const Request& request) {
  std::vector<Params> points{request.params};
  for (const auto& sweep : request.sweeps) {
    std::vector<Params> longer;
    for (const auto& point : points) {
      for (const auto& value : sweep.values) longer.emplace_back(point)[sweep.parameter] = value;
    }
    points = std::move(longer);
  }
  return points;
}

void refuse_above(Count needed, Count allowed, const char* code, const char* pattern) {
  if (needed <= allowed) return;
  throw Refusal(say(code, pattern, {{"needed", needed}, {"allowed", allowed}}).about("size"));
}

}  // namespace

MemoryMode Job::memory() const {
  return find_memory_mode(param<std::string>(params, "memory")).value();
}

bool Job::attaches() const {
  try {
    return on_gpu() && is_unified(memory()) && std::holds_alternative<TaskWork>(workload().work);
  } catch (const Refusal&) {
    return false;  // it will be skipped
  }
}

Workload Job::workload() const {
  Workload described = experiment->workload({*variant, params, seed, std::max(1, cpu_threads), gpu});
  if (auto* kernels = std::get_if<KernelWork>(&described.work)) {
    for (auto& call : kernels->calls) {
      if (call.launch) continue;
      call.launch = shape_launch(described.coverage.value(), param<Dim3>(params, "block"), params.at("grid"));
    }
  }
  return described;
}

void Job::check_memory(const Workload& workload, const Machine& machine) const {
  const Count needed = workload.device_bytes();
  if (on_gpu() && machine.gpu && has_device_copy(memory())) {
    refuse_above(
        needed, machine.gpu->free_bytes, "over-gpu-memory",
        "The arrays need {needed} bytes ({needed:bytes}), and the GPU has {allowed} ({allowed:bytes}) free.");
  }
  if (on_gpu() && machine.gpu && is_unified(memory())) {
    refuse_above(needed, machine.gpu->free_bytes / 2, "over-managed-memory",
                 "The arrays need {needed} bytes ({needed:bytes}) of managed memory. The limit is {allowed} "
                 "({allowed:bytes}), half of what the GPU has free, since oversubscribing can hang it.");
  }
  if (machine.cpu.memory_bytes > 0) {
    refuse_above(
        needed + workload.reference_bytes, machine.cpu.memory_bytes, "over-host-memory",
        "The arrays and their right answers need {needed} bytes ({needed:bytes}), and the host has {allowed} "
        "({allowed:bytes}) available.");
  }
}

Plan Job::plan(const Workload& workload) const {
  Plan planned{.variant = variant->id,
               .size = param<Size>(params, "size"),
               .device_bytes = workload.device_bytes(),
               .moved_bytes = workload.bytes};
  const auto* kernels = std::get_if<KernelWork>(&workload.work);
  if (kernels != nullptr) planned.launch = kernels->calls.front().launch;
  if (planned.launch && workload.coverage) {
    planned.idle_threads = idle_threads(*workload.coverage, *planned.launch);
    if (variant->role == Role::teaching) planned.notes = launch_notes(*workload.coverage, *planned.launch);
  }
  return planned;
}

Measurement Job::blank() const {
  return {.experiment = experiment->spec.id,
          .variant = variant->id,
          .label = variant->label,
          .group = variant->group,
          .builds_on = variant->builds_on,
          .processor = variant->processor(),
          .role = variant->role,
          .cpu_threads = cpu_threads,
          .params = params};
}

Measurement Job::blank(const Workload& workload) const {
  const Plan planned = plan(workload);
  Measurement measurement = blank();
  measurement.bytes = workload.bytes;
  measurement.traffic_bytes = workload.traffic_bytes;
  measurement.flops = workload.flops;
  measurement.in_double = workload.arrays.front().element == Element::f64;
  measurement.array_bytes = workload.touched_bytes > 0 ? workload.touched_bytes : workload.array_bytes();
  measurement.launch = planned.launch;
  measurement.notes = planned.notes;
  return measurement;
}

std::optional<Occupancy> occupancy_of(const KernelCall& call, int registers, const GpuInfo& gpu) {
  const auto compiled = call.file->compiled(call.name, gpu.architecture());
  if (!compiled) return std::nullopt;
  try {
    const SmLimits sm = sm_limits(gpu.major, gpu.minor);
    return occupancy(sm, block_needs(sm, call.launch->block.product(), registers,
                                     compiled->shared_bytes + call.launch->shared_bytes));
  } catch (const Error&) {
    return std::nullopt;  // a GPU newer than this program
  }
}

std::vector<Job> list_jobs(const Experiment& experiment, const Request& request, const Machine& machine) {
  const CpuInfo& cpu = machine.cpu;
  std::vector<const VariantSpec*> variants;
  for (const auto& id : request.variants) variants.push_back(&experiment.spec.variant(id));
  const auto on_one_thread = [](const VariantSpec* variant) {
    return variant->role == Role::baseline && !variant->all_threads;
  };
  // With one core, the row for all threads would repeat the row for one.
  const bool drop_all_threads = cpu.threads == 1 && std::ranges::any_of(variants, on_one_thread);

  std::vector<Job> jobs;
  for (const Params& point : sweep_points(request)) {
    for (const auto* variant : variants) {
      if (variant->role != Role::baseline || (variant->all_threads && drop_all_threads)) continue;
      jobs.push_back({&experiment, variant, point, request.seed, variant->all_threads ? cpu.threads : 1});
    }
    const auto& wanted = param<std::string>(point, "memory");
    for (const auto& mode : memory_modes) {
      if (wanted == "all" ? !experiment.spec.has_memory_mode(mode.id) : wanted != mode.id) continue;
      for (const auto* variant : variants) {
        if (variant->role == Role::baseline) continue;
        jobs.push_back({&experiment, variant, point, request.seed, 0, TargetGpu::of(machine.gpu)});
        jobs.back().params["memory"] = std::string(mode.id);
      }
    }
  }
  return jobs;
}

}  // namespace warpglass
