#pragma once

#include <optional>

#include "report/headline.hpp"
#include "report/ranking.hpp"

// The stories that a headline can tell. Each gives nothing where the ranking lacks what it compares.
namespace warpglass::findings {

/// One group of variants against another, such as two data layouts, on each processor.
std::optional<Headline> of_groups(const Ranking& ranking);

/// One variant in several memory modes.
std::optional<Headline> of_memory_modes(const Ranking& ranking);

/// The best of the GPU against the best of the CPU.
std::optional<Headline> of_processors(const Ranking& ranking);

/// The ranking on the only processor that was measured. Needs one measurement.
Headline of_one_processor(const Ranking& ranking);

}  // namespace warpglass::findings
