#pragma once

#include <optional>

#include "report/headline.hpp"

namespace warpglass {

/// What the user's last change did, and then the run's own headline. Nothing unless the two runs are single
/// points on one machine, and differ in one or two settings.
std::optional<Headline> change_headline(const Results& before, const Results& after, Measure measure);

}  // namespace warpglass
