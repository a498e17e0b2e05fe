// The file, launch and arguments that trace and predict take.
#pragma once

#include "cli/commands.hpp"
#include "explain/launch_form.hpp"

namespace warpglass::cli {

/// Tells the compiler's words, and throws a Refusal, if the file gives no PTX.
compiler::CudaFile open_or_refuse(const TraceArguments& arguments, const std::string& file,
                                  int architecture = 0);

/// The same for the first of the files that has the kernel, or else for the last.
compiler::CudaFile open_with_kernel(const TraceArguments& arguments, int architecture = 0);

/// The launch and the arguments: as typed, or all guessed.
explain::LaunchForm form_for(const TraceArguments& arguments, const explain::LaunchForm& guess);

std::string as_flags(const explain::LaunchForm& form);

}  // namespace warpglass::cli
