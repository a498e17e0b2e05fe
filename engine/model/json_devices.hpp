#pragma once

#include <string>
#include <string_view>

#include "model/machine.hpp"

// What we read from another warpglass-cli, besides its events.
namespace warpglass {

/// The output of `devices --format json`. Throws NotJson for any other text, or a Refusal that names the
/// key at fault.
Devices decode_devices(std::string_view line);

/// The `version` of such a line or of a start event, whatever its format; empty if it states none.
std::string stated_version(std::string_view line);

}  // namespace warpglass
