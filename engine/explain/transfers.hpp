// Predicts the copies around a kernel, from those that calibration timed.
#pragma once

#include <optional>

#include "experiments/harness/workload.hpp"
#include "model/card.hpp"
#include "model/measurement.hpp"

namespace warpglass::explain {

/// Nothing if predict_seconds() can take this work in this mode.
std::optional<Message> why_transfers_are_unpredictable(const Workload& workload, MemoryMode mode);

/// The same for what a kernel's analysis has found.
std::optional<Message> why_the_bus_is_unpredictable(const Analysis& kernel, const CardProfile& card);

/// Returns the times from host to host. `kernel` is absent for work that only copies.
Seconds predict_seconds(const Workload& workload, MemoryMode mode, const std::optional<Analysis>& kernel,
                        const CardProfile& card);

}  // namespace warpglass::explain
