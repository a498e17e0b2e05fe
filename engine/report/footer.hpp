#pragma once

#include <vector>

#include "model/events.hpp"

namespace warpglass {

/// Short phrases that let a chart stand alone: whether it was verified, what was run, where and when.
/// Results that are still `running` are not called incomplete.
std::vector<Message> footer(const Results& results, bool running);

}  // namespace warpglass
