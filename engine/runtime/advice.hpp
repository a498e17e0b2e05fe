#pragma once

#include "model/program_report.hpp"
#include "simulator/counters/tally.hpp"
#include "simulator/device.hpp"

namespace warpglass::runtime {

/// Returns what the launch's prediction and counts show to be slowing it. A small launch is judged by the
/// unit that would set the time of a larger one.
std::vector<Remark> advice_on(const ProgramLaunch& launch, const simulator::Kernel& kernel,
                              const simulator::Tally& tally);

}  // namespace warpglass::runtime
