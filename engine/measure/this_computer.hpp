#pragma once

#include <optional>

#include "model/machine.hpp"

// What this process has been given to measure with.
namespace warpglass {

/// Also readies OpenMP and OpenBLAS for the calling thread.
CpuInfo describe_cpu();

/// In a Slurm job that asked for no GPU, this names the option to add. Elsewhere it returns `cause`.
Message why_no_gpu_in_job(const Message& cause);

/// A note for the CPU's times, in a Slurm job that got Slurm's default of one core.
std::optional<Message> one_core_job_note();

}  // namespace warpglass
