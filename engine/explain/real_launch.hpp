// A launch that a whole program really made, with the memory that it found.
#pragma once

#include "explain/coverage.hpp"
#include "model/program_report.hpp"

namespace warpglass::explain {

/// `folder` holds the launch's files, and lives as long as the set-up. `source` is the text of the kernel's
/// file. Throws a Refusal for a launch that was not kept.
LaunchSetup setup_of(const ProgramLaunch& launch, const std::string& source,
                     std::shared_ptr<const void> folder);

/// The largest buffer that it writes, and any others of that length. Under a grid of two dimensions, it is
/// shown as rows if an argument or the grid gives a width that fits.
Outputs outputs_of(const ProgramLaunch& launch);

}  // namespace warpglass::explain
