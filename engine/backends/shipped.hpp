#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace warpglass {

/// The JSON Lines of a recording that is built into the program. Nothing for any other name.
std::optional<std::string> shipped_text(std::string_view name);

}  // namespace warpglass
