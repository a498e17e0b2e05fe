#pragma once

#include "report/matching.hpp"

// What sets the runs of a lineup apart.
namespace warpglass {

/// Its card, or its CPU if it has none.
std::string card_of(const Machine& machine);

/// `2026-12-01`
std::string day_of(const Start& start);

/// The parameters that are not the same in all the runs, but for those that are swept.
std::vector<std::string> differing_settings(const Lineup& runs);

/// Names each run that has no name by its card, settings, origin or date. No two names are left alike.
Lineup with_names(Lineup runs);

/// Whether the runs were measured on more than one kind of GPU.
bool cards_differ(const Lineup& runs);
/// The same, or on one kind of GPU in different hosts.
bool machines_differ(const Lineup& runs);

/// Sentences on what differs besides the times: machines, origins and settings. The runs need names.
std::vector<Message> differences(const Lineup& runs);

}  // namespace warpglass
