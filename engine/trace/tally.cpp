#include "trace/tally.hpp"

namespace warpglass::trace {
namespace {

void add(Tally::Counts& sum, const Tally::Counts& more) {
  sum.requests += more.requests;
  sum.lanes += more.lanes;
  sum.sectors += more.sectors;
  sum.useful_bytes += more.useful_bytes;
  sum.wavefronts += more.wavefronts;
  sum.conflicts += more.conflicts;
}

}  // namespace

void Tally::access(const Access& access) {
  add(sites_[{access.at.line, access.space, access.operation, access.width}],
      {1, std::popcount(access.active), access.sectors, access.useful_bytes, access.wavefronts,
       access.conflicts});
}

void Tally::branch(const Branch& branch) {
  Branches& counts = branches_[branch.at.line];
  ++counts.executed;
  if (branch.divergent()) ++counts.divergent;
}

Tally::Counts Tally::total(Space space, Operation operation) const {
  Counts sum;
  for (const auto& [site, counts] : sites_) {
    if (site.space == space && site.operation == operation) add(sum, counts);
  }
  return sum;
}

}  // namespace warpglass::trace
