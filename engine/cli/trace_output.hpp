#pragma once

#include "cli/output.hpp"
#include "model/json.hpp"
#include "trace/tally.hpp"
#include "trace/trace.hpp"

// How `trace` and `warps` print a trace.
namespace warpglass::cli {

Json encode_trace(const std::string& kernel, const trace::Tally& tally, const trace::Summary& summary);

/// A row for each site, with the JSON's keys as headings.
Table sites_as_data(const trace::Tally& tally);

/// For people: the sites, the branches that split a warp, and a closing line.
void print_sites(const std::string& kernel, const trace::Tally& tally, const trace::Summary& summary);

/// After a table; or beside CSV, on standard error. JSON has them already.
void print_findings(const trace::Summary& summary, Format format);

}  // namespace warpglass::cli
