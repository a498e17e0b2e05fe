#pragma once

#include <vector>

#include "model/events.hpp"
#include "report/comparison.hpp"

namespace warpglass {

/// What a run found, in words that come from its figures alone, and so stay true on any machine.
struct Headline {
  Message title;
  std::vector<Message> details;  ///< whole sentences, which make up the line beneath
};

Headline headline(const Results& results, Measure measure);

}  // namespace warpglass
