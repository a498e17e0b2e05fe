#pragma once

#include <optional>

#include "report/curves.hpp"
#include "report/headline.hpp"
#include "report/ranking.hpp"

// Stories of copies that run no kernel. Each gives nothing for other results.
namespace warpglass::findings {

/// Pinned memory against pageable, and the ways of copying.
std::optional<Headline> of_bare_copies(const Ranking& ranking);

/// By size: the latency, and then the rate.
std::optional<Headline> of_bare_copies(const Curves& curves);

}  // namespace warpglass::findings
