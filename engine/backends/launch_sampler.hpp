#pragma once

#include "cuda/api.hpp"
#include "model/events.hpp"

namespace warpglass {

/// Times the request's `launch` on this process's GPU, which a kernel that faults or hangs takes with it.
/// Emits Start, one Measurement and Finish. With no `api`, it takes the system's.
void time_launch_here(const Request& request, const Sink& sink, cuda::Api* api = nullptr);

}  // namespace warpglass
