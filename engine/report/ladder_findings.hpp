#pragma once

#include <optional>

#include "report/curves.hpp"
#include "report/headline.hpp"
#include "report/ranking.hpp"

// Each story gives nothing where the results lack what it compares.
namespace warpglass::findings {

/// What the steps of a ladder bought, in one memory mode.
std::optional<Headline> of_ladder(const Ranking& ranking);

/// Where along a sweep the ends of a ladder are furthest apart.
std::optional<Headline> of_ladder(const Curves& curves, Measure measure);

/// A user's edited kernel against its original, if both were timed.
std::optional<Headline> of_edit(const Ranking& ranking);

}  // namespace warpglass::findings
