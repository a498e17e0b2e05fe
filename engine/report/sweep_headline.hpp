#pragma once

#include "report/headline.hpp"

namespace warpglass {

/// Where the lead changes along a sweep, or which of its values is best. The request needs a sweep.
Headline sweep_headline(const Results& results, Measure measure);

}  // namespace warpglass
