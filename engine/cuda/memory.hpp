#pragma once

#include <functional>
#include <memory>

#include "cuda/api.hpp"

namespace warpglass::cuda {

inline constexpr Count page_bytes = 4096;

/// Owns memory of any kind, or its registration.
using Allocation = std::unique_ptr<std::byte, std::function<void(std::byte*)>>;

/// Ordinary host memory, in whole aligned pages. Throws an Error if there is not enough.
Allocation allocate_pageable(Count bytes);

Allocation allocate(Api& api, Memory kind, Count bytes);

/// Page-locks memory from allocate_pageable(), and maps it for the GPU.
Allocation register_host(Api& api, std::byte* pageable, Count bytes);

}  // namespace warpglass::cuda
