#pragma once

#include "cli/output.hpp"
#include "model/json.hpp"
#include "simulator/trace.hpp"

// How `trace` and `warps` print a trace.
namespace warpglass::cli {

/// What a verdict rests on.
struct TraceScope {
  Count blocks = 0;  ///< that the whole of the work has
  bool guessed = false;
  bool interrupted = false;
};

Json encode_trace(const std::string& kernel, const simulator::Summary& summary, const TraceScope& scope);

/// A row for each site, with the JSON's keys as headings.
Table sites_as_data(const simulator::Tally& tally);

/// For people: the sites, the branches that split a warp, and a closing line.
void print_sites(const std::string& kernel, const simulator::Summary& summary);

/// With what they rest on. They follow a table; or go beside CSV, on standard error. JSON has them already.
void print_findings(const simulator::Summary& summary, const TraceScope& scope, Format format);

}  // namespace warpglass::cli
