#pragma once

#include <set>
#include <string>
#include <string_view>

namespace warpglass::compiler {

/// Those paragraphs of one of our kernel files that define these kernels, or something that they use.
std::string kernel_excerpt(std::string_view source, const std::set<std::string>& kernels);

}  // namespace warpglass::compiler
