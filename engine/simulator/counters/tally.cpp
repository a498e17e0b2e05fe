#include "simulator/counters/tally.hpp"

namespace warpglass::simulator {

void Tally::Counts::add(const Counts& more) {
  requests += more.requests;
  lanes += more.lanes;
  sectors += more.sectors;
  useful_bytes += more.useful_bytes;
  wavefronts += more.wavefronts;
  conflicts += more.conflicts;
  collisions += more.collisions;
}

void Tally::Instructions::add(const Instructions& more) {
  warps += more.warps;
  threads += more.threads;
}

void Tally::add(const Tally& more) {
  for (const auto& [site, counts] : more.sites) sites[site].add(counts);
  for (const auto& [line, counts] : more.lines) lines[line].add(counts);
  for (const auto& [pipe, counts] : more.pipes) pipes[pipe].add(counts);
  for (const auto& [line, counts] : more.branches) {
    branches[line].executed += counts.executed;
    branches[line].divergent += counts.divergent;
  }
  barriers += more.barriers;
  partial_barriers += more.partial_barriers;
}

Tally::Counts Tally::total(Space space, Operation operation) const {
  Counts sum;
  for (const auto& [site, counts] : sites) {
    if (site.space == space && site.operation == operation) sum.add(counts);
  }
  return sum;
}

Tally::Instructions Tally::instructions() const {
  Instructions sum;
  for (const auto& entry : pipes) sum.add(entry.second);
  return sum;
}

}  // namespace warpglass::simulator
