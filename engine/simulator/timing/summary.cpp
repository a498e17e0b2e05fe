#include "simulator/timing/summary.hpp"

#include <algorithm>
#include <map>

#include "simulator/timing/waves.hpp"

namespace warpglass::timing {
namespace {

constexpr int lines_for_each_unit = 3;

/// Shares a unit's time among the source lines, and keeps the costliest.
void add_lines(Analysis& analysis, Unit unit, const ptx::Program& program, const auto& cost_of) {
  std::map<int, double> by_line;
  double all = 0;
  for (std::size_t at = 0; at < program.code.size(); ++at) {
    by_line[program.code[at].line] += cost_of(at);
    all += cost_of(at);
  }
  std::vector<LineTime> lines;
  for (const auto& [line, cost] : by_line) {
    if (line > 0 && cost > 0.05 * all) lines.push_back({unit, line, analysis.needs(unit) * cost / all});
  }
  std::ranges::stable_sort(lines, std::greater(), &LineTime::seconds);
  lines.resize(std::min<std::size_t>(lines.size(), lines_for_each_unit));
  analysis.lines.insert(analysis.lines.end(), lines.begin(), lines.end());
}

/// A unit that works flat out is easier to predict than a wait.
double uncertainty(const Analysis& analysis, double running) {
  const Unit unit = analysis.unit();
  const bool is_flat_out = unit != Unit::latency && unit != Unit::issue && unit != Unit::atomics &&
                           analysis.needs(unit) > 0.8 * running;
  return is_flat_out ? 0.15 : 0.25;
}

}  // namespace

Analysis summarize(const Totals& totals, const Costs& costs, const Launch& launch, double launching) {
  const CardProfile& card = costs.card;
  Analysis analysis{.counts = totals.counts, .blocks = launch.grid.product()};
  std::map<Unit, Server> busiest_of;
  for (std::size_t i = 0; i < server_count; ++i) {
    const auto server = static_cast<Server>(i);
    const double cycles =
        is_card_wide(server) ? totals.card[server]
                             : totals.busiest_sm[server] / (is_in_scheduler(server) ? card.sm.schedulers : 1);
    if (cycles / card.clock_rate <= analysis.needs(unit_of(server))) continue;
    analysis.units[unit_of(server)] = cycles / card.clock_rate;
    busiest_of[unit_of(server)] = server;
  }
  analysis.units[Unit::block_starts] =
      static_cast<double>(std::max<Count>(analysis.blocks - card.gpu.multiprocessors, 0)) *
      card.block_start_seconds;

  double running =
      std::max(totals.cycles / card.clock_rate, analysis.needs(Unit::l1) + analysis.needs(Unit::shared));
  for (const auto& [unit, seconds] : analysis.units) running = std::max(running, seconds);
  // Blocks that are timed alone miss what they would find in L1 together.
  analysis.units[Unit::latency] = std::min(totals.latency / card.clock_rate, running);
  analysis.units[Unit::launch] = launching;
  analysis.seconds = launching + running;
  const double factor = 1 + uncertainty(analysis, running);
  analysis.low = analysis.seconds / factor;
  analysis.high = analysis.seconds * factor;

  for (const auto& entry : busiest_of)
    add_lines(analysis, entry.first, costs.code.program,
              [&](std::size_t at) { return totals.by_instruction[at][entry.second]; });
  add_lines(analysis, Unit::latency, costs.code.program, [&](std::size_t at) { return totals.waits[at]; });
  return analysis;
}

}  // namespace warpglass::timing
