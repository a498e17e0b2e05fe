#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "model/events.hpp"
#include "report/headline.hpp"

namespace warpglass {

/// The positions in Results::measurements of those that have a timeline to show, in order.
std::vector<std::size_t> timeline_choices(const Results& results);

/// The most telling of them: a teaching variant with several streams, else the fastest bare copy, else the
/// first on the GPU, else the one with the most tracks.
std::optional<std::size_t> default_timeline(const Results& results);

/// What the spans of one of those choices show.
Headline timeline_headline(const Results& results, std::size_t choice);

}  // namespace warpglass
