#include "explain/filling.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace warpglass::explain {
namespace {

using timing::Issue;
using timing::Wait;

/// With more waves than this, a tail is a small part of the time.
constexpr Count few_waves = 8;

Message waves_sentence(const Waves& waves, const timing::Filling& filling, const Analysis& analysis) {
  const Count sms = filling.multiprocessors;
  const auto tell = [&](const char* code, const char* pattern, Count in_last_wave) {
    return say(code, pattern,
               {{"blocks", waves.blocks},
                {"waves", waves.count},
                {"size", waves.size},
                {"sms", sms},
                {"idle", sms - in_last_wave},
                {"share", static_cast<double>(in_last_wave) / static_cast<double>(waves.size)}});
  };
  if (waves.blocks == 1) return tell("waves-one-block", "One block leaves {idle} of {sms} SMs idle", 1);
  if (waves.blocks < sms)
    return tell("waves-few-blocks", "{blocks} blocks leave {idle} of {sms} SMs idle", waves.blocks);
  if (waves.count == 1)
    return tell("waves-one",
                "All {blocks} blocks run at once, in {share:percent} of the room that the card has",
                waves.blocks);
  if (analysis.unit() == Unit::block_starts)
    return tell("waves-starved",
                "{blocks} blocks end as fast as the card can start them, so the SMs never fill", 0);
  if (waves.tail == 0) return tell("waves-full", "{blocks} blocks run in {waves} full waves of {size}", 0);
  if (waves.count > few_waves)
    return tell("waves-many", "{blocks} blocks run in {waves} waves of {size}, so the tail hardly matters",
                0);
  if (waves.tail < sms)
    return tell("waves-tail",
                "{blocks} blocks need {waves} waves, and the last leaves {idle} of {sms} SMs idle",
                waves.tail);
  return tell("waves-part", "{blocks} blocks need {waves} waves, and the last is {share:percent} full",
              waves.tail);
}

Message limit_sentence(const timing::Filling& filling, const Launch& launch) {
  const std::string& limit = filling.occupancy.limited_by;
  Message runs_out = clause("its {count} block slots run out first", {{"count", filling.sm.blocks}});
  if (limit == "warps")
    runs_out = clause("its {count} warp slots run out first", {{"count", filling.sm.threads / warp_size}});
  if (limit == "registers") runs_out = clause("its registers run out first");
  if (limit == "shared-memory") runs_out = clause("its shared memory runs out first");
  return say("occupancy-limit",
             filling.occupancy.blocks_per_sm == 1
                 ? "An SM holds one block of {threads} threads: {limit}."
                 : "An SM holds {blocks} blocks of {threads} threads: {limit}.",
             {{"blocks", filling.occupancy.blocks_per_sm},
              {"threads", launch.block.product()},
              {"limit", runs_out}});
}

const char* waiting_pattern(Wait wait) {
  switch (wait) {
    case Wait::memory:
      return "{count} for global memory";
    case Wait::shared_memory:
      return "{count} for shared memory";
    case Wait::arithmetic:
      return "{count} for a result";
    case Wait::branch:
      return "{count} for a jump";
    case Wait::barrier:
      return "{count} at a barrier";
    case Wait::nothing:
      break;
  }
  return "{count} for the scheduler";
}

}  // namespace

Waves::Waves(const timing::Filling& filling, Count all_blocks)
    : blocks(all_blocks),
      size(Count{filling.multiprocessors} * filling.occupancy.blocks_per_sm),
      count(ceil_div(blocks, size)),
      tail(count > 1 ? blocks % size : 0) {}

Headline filling_headline(const timing::Filling& filling, const Launch& launch, const Analysis& analysis) {
  return {waves_sentence(Waves(filling, launch.grid.product()), filling, analysis),
          {limit_sentence(filling, launch)}};
}

std::vector<double> scheduler_stops(const timing::Filling& filling) {
  if (filling.issues.empty()) return {};
  // Long enough for three trips to DRAM.
  constexpr double most_cycles = 2400;
  constexpr int count = 24;
  const double end = std::min(std::ceil(filling.issues.back().end), most_cycles);
  std::vector<double> stops;
  for (int stop = 0; stop < count; ++stop) {
    const double from = std::floor(end * stop / count);
    const auto next =
        std::ranges::find_if(filling.issues, [&](const Issue& issue) { return issue.start >= from; });
    const bool issues_soon = next != filling.issues.end() && next->start < from + end / count / 4;
    stops.push_back(issues_soon ? next->start : from);
  }
  stops.push_back(end);
  return stops;
}

Message scheduler_at(const timing::Filling& filling, double cycle) {
  const Issue* issuing = nullptr;
  std::map<Wait, Count> waiting;
  for (const Issue& issue : filling.issues) {
    if (cycle < issue.waiting_from || cycle >= issue.end) continue;
    if (cycle >= issue.start) {
      issuing = &issue;
    } else {
      ++waiting[cycle < issue.ready ? issue.wait : Wait::nothing];
    }
  }
  const auto now = static_cast<Count>(cycle);
  const Message doing = issuing == nullptr
                            ? say("scheduler-idle", "Cycle {cycle}: no warp can issue.", {{"cycle", now}})
                            : say("scheduler-issues", "Cycle {cycle}: warp {warp} issues line {line:plain}.",
                                  {{"cycle", now}, {"warp", issuing->warp}, {"line", issuing->line}});
  std::vector<Message> waits;
  waits.reserve(waiting.size());
  for (const auto& [wait, count] : waiting)
    waits.push_back(clause(waiting_pattern(wait), {{"count", count}}));
  return waits.empty() ? doing : doing.inside("{message} Waiting: {waits}.", {{"waits", list_of(waits)}});
}

Message scheduler_until(const timing::Filling& filling, double cycle) {
  double busy = 0;
  for (const Issue& issue : filling.issues) busy += std::max(std::min(issue.end, cycle) - issue.start, 0.0);
  return say("scheduler-busy", "It issues in {share:percent} of these first {cycles} cycles.",
             {{"share", std::min(busy / cycle, 1.0)}, {"cycles", static_cast<Count>(cycle)}});
}

std::vector<int> scheduler_warps(const timing::Filling& filling) {
  std::set<int> warps;
  for (const Issue& issue : filling.issues) warps.insert(issue.warp);
  return {warps.begin(), warps.end()};
}

}  // namespace warpglass::explain
