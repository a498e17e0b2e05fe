#pragma once

#include <set>

#include "model/events.hpp"

namespace warpglass {

/// Where the run's times come from. A predicted run may have measured ones among them.
std::set<Origin> origins_in(const Results& results);

/// Returns the title, and says after it if any of these runs' times on the GPU are predictions.
Message marked_if_predicted(const Message& title, const std::vector<const Results*>& runs);

/// Says which of a predicted run's times were measured, and where. Empty for any other run.
std::vector<Message> measured_parts(const Results& results);

}  // namespace warpglass
