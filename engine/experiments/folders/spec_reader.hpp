#pragma once
// Reads the parts of a manifest from which forms and menus are made.

#include "experiments/folders/entry.hpp"
#include "model/request.hpp"

namespace warpglass::folders {

/// Reads an id of letters, digits, `-` and `_`.
std::string read_id(const Entry& entry);

/// Refuses a name that expressions and programs could not use.
void check_identifier(const std::string& name, const Place& place);

/// One line of text, which is short enough for a menu or a chart.
std::string read_label(const Entry& table, const std::string& key, std::string otherwise);

/// All of an experiment's spec but its id, and its variants' files and kernels.
ExperimentSpec read_spec(const Entry& top);

/// The defaults, with what the table's `set` changes.
Request read_point(const Entry& table, const ExperimentSpec& spec);

}  // namespace warpglass::folders
