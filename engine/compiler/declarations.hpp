#pragma once
// Picks declarations out of a user's source, by its tokens. It is no parser, so compile what it gives.

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace warpglass::compiler {

/// The names of the `__global__` functions, in order.
std::vector<std::string> kernel_names(std::string_view source);

/// These kernels, with the declarations and macros that they use and the system's headers. There are no
/// comments in it, and no headers of the user's.
std::string declarations_for(std::string_view source, const std::set<std::string>& kernels);

}  // namespace warpglass::compiler
