#include "experiments/harness/appraise.hpp"

#include "measure/cpu.hpp"
#include "measure/verdict.hpp"
#include "model/stopwatch.hpp"

namespace warpglass {
namespace {

CpuCeilings probe_cpu(const ArraySet& arrays, Count bytes, int threads, bool cold_cache) {
  const auto best_seconds = [&](int tries, bool flushed, const std::function<void(int)>& work) {
    return best_of(tries, [&] {
      if (flushed) arrays.flush_cpu_caches();
      const Stopwatch clock;
      on_threads(threads, work);
      return clock.seconds();
    });
  };
  const auto read_share = [&](int thread) {
    for (std::size_t i = 0; i < arrays.size(); ++i) {
      const auto [first, last] = even_share(arrays.array(i).bytes() / 4, threads, thread);
      cpu_read(arrays.host().at<std::uint32_t>(i) + first, last - first);
    }
  };
  return {static_cast<double>(bytes) / best_seconds(2, cold_cache, read_share),
          best_seconds(5, false, [](int) {})};
}

void add_gpu_notes(Measurement& measurement, const Workload& workload, const GpuInfo& gpu) {
  const MemoryMode mode = measurement.memory().value();
  const bool tasks = std::holds_alternative<TaskWork>(workload.work);
  auto& notes = measurement.notes;
  if (kernel_includes_transfer(mode)) {
    notes.push_back(
        say("transfer-in-kernel", "The data moves while the kernel runs, so the kernel time includes it."));
  }
  if (tasks) {
    notes.push_back(
        say("tasks-busy", "The kernel time is that during which any stream had tasks under way."));
  }
  if (tasks && mode == MemoryMode::resident) {
    notes.push_back(say("tasks-resident", "The data is on the GPU already, so small tasks run there too."));
  }
  if (gpu.peak_bytes_per_second > 0 && measurement.bytes_per_second() > gpu.peak_bytes_per_second) {
    notes.push_back(say("above-peak",
                        "{rate:rate} is above the DRAM peak of {peak:rate}: the cache serves the rest.",
                        {{"rate", measurement.bytes_per_second()}, {"peak", gpu.peak_bytes_per_second}}));
  }
}

}  // namespace

Demands demands_of(const Job& job, const Workload& workload) {
  Demands demands{.traffic_bytes = std::max(workload.bytes, workload.traffic_bytes),

                  .in_double = workload.arrays.front().element == Element::f64,
                  .cold_cache = job.cold_cache()};
  for (const Array& array : workload.arrays) {
    if (job.on_gpu() && is_uploaded(array, job.memory())) demands.bus_bytes += array.bytes();
    if (job.on_gpu() && is_downloaded(array, job.memory())) demands.bus_bytes += array.bytes();
  }
  if (const auto* kernels = std::get_if<KernelWork>(&workload.work))
    demands.launches = std::ssize(kernels->calls) * kernels->repeats;
  if (const auto* tasks = std::get_if<TaskWork>(&workload.work)) demands.launches = std::ssize(tasks->tasks);
  if (const auto* copies = std::get_if<CopyWork>(&workload.work)) {
    demands.bus_bytes = workload.bytes;
    demands.launches = copies->pieces * std::ssize(copies->destinations);
  }
  return demands;
}

void appraise(Measurement& measurement, const Job& job, const Workload& workload, const ArraySet& arrays,
              const Machine& machine) {
  const Demands demands = demands_of(job, workload);
  if (!job.on_gpu()) {
    measurement.verdict =
        cpu_verdict(measurement, demands, machine.cpu,
                    probe_cpu(arrays, workload.array_bytes(), machine.cpu.threads, job.cold_cache()));
    return;
  }
  add_gpu_notes(measurement, workload, machine.gpu.value());
  if (!machine.ceilings) return;
  if (measurement.only_copies()) {
    measurement.verdict = measurement.kernel_verdict =
        copy_verdict(measurement, demands, *machine.gpu, *machine.ceilings);
    return;
  }
  measurement.kernel_verdict = kernel_verdict(measurement, demands, *machine.gpu, *machine.ceilings);
  measurement.verdict = gpu_verdict(measurement, demands, *machine.gpu, *machine.ceilings);
}

}  // namespace warpglass
