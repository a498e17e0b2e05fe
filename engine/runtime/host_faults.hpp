#pragma once

namespace warpglass::runtime {

/// From now on, a crash of the host's code, its use of memory that it may not touch, and its running on for
/// too long are findings on the user's own line.
void watch_host_code();

}  // namespace warpglass::runtime
