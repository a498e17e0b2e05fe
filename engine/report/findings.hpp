#pragma once

#include <optional>

#include "report/field.hpp"
#include "report/headline.hpp"

// The stories that a headline can tell. Each gives nothing where the field lacks what it compares.
namespace warpglass::findings {

/// One group of variants against another, such as two data layouts, on each processor.
std::optional<Headline> of_groups(const Field& field);

/// One variant in several memory modes.
std::optional<Headline> of_memory_modes(const Field& field);

/// The best of the GPU against the best of the CPU.
std::optional<Headline> of_processors(const Field& field);

/// The ranking on the only processor that was measured. Needs one measurement.
Headline of_one_processor(const Field& field);

}  // namespace warpglass::findings
