#include "measure/this_computer.hpp"

#include <algorithm>
#include <cstdlib>

#include <omp.h>

#include "measure/cpu.hpp"
#include "measure/openblas.hpp"
#include "platform/environment.hpp"
#include "platform/host.hpp"

namespace warpglass {
namespace {

bool is_set(const char* variable) {
  return platform::variable(variable).has_value();
}

/// 0 outside a Slurm job. Not every cluster keeps a job to these by its affinity mask.
int cpus_of_job() {
  return std::max(0, std::atoi(platform::variable("SLURM_CPUS_ON_NODE").value_or("").c_str()));
}

/// Linux's notation: `0-3,8`.
std::string as_ranges(const std::vector<int>& numbers) {
  std::string text;
  for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
    while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
    text.append(text.empty() ? "" : ",").append(std::to_string(numbers[first]));
    if (last > first) text.append("-").append(std::to_string(numbers[last]));
  }
  return text;
}

}  // namespace

CpuInfo describe_cpu() {
  unpin_calling_thread();
  const std::vector<int> cpus = platform::affinity();
  int threads = std::min(platform::allowed_threads(), omp_get_thread_limit());
  if (cpus_of_job() > 0) threads = std::min(threads, cpus_of_job());
  return {.name = platform::cpu_name(),
          .threads = threads,
          .memory_bytes = platform::available_memory(),
          .blas = prepare_openblas(),
          .cache_bytes = platform::last_cache_bytes(),
          .affinity = as_ranges(cpus),
          .numa_nodes = as_ranges(platform::numa_nodes(cpus))};
}

Message why_no_gpu_in_job(const Message& cause) {
  const bool given_gpu =
      is_set("SLURM_JOB_GPUS") || is_set("SLURM_STEP_GPUS") || is_set("SLURM_GPUS_ON_NODE");
  if (!is_set("SLURM_JOB_ID") || given_gpu) return cause;
  return say("slurm-no-gpu",
             "This Slurm job was given no GPU, which is Slurm's default. Add --gres=gpu:1 to the options of "
             "srun or sbatch.");
}

std::optional<Message> one_core_job_note() {
  // Slurm may count the two hardware threads of one core.
  if (cpus_of_job() == 0 || cpus_of_job() > 2 || is_set("SLURM_CPUS_PER_TASK")) return std::nullopt;
  return say(
      "slurm-one-core",
      "This Slurm job was given one CPU core, which is Slurm's default. To compare with a parallel CPU, "
      "add --cpus-per-task=8 to the options of srun or sbatch.");
}

}  // namespace warpglass
