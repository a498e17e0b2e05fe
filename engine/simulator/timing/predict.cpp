#include "simulator/timing/predict.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "simulator/timing/demands.hpp"
#include "simulator/timing/summary.hpp"

namespace warpglass::timing {
namespace {

// Budgets, in steps.
constexpr Count survey_budget = 250'000;
constexpr Count patch_budget = 250'000;
constexpr Count wave_budget = 300'000;
constexpr Count multiprocessor_budget = 500'000;

constexpr Count most_waves = 7;
constexpr std::size_t issues_to_keep = 4000;
/// L1 and shared memory are one memory, of which L1 keeps about this much at the least.
constexpr double least_l1_bytes = 28 * 1024;

/// Consecutive blocks for which one trace stands.
struct Stretch {
  Count first = 0;
  Count blocks = 0;
  const BlockTrace* trace = nullptr;
};

/// Row by row, unless that makes too many. Then only the regions are in order.
std::vector<Stretch> in_launch_order(const std::vector<Region>& regions, Dim3 grid) {
  Count rows = 0;
  for (const Region& region : regions) rows += region.extent.y * region.extent.z;
  const bool by_rows = rows <= 20'000;
  std::vector<Stretch> all;
  for (const Region& region : regions) {
    for (Count row = 0; row < (by_rows ? region.extent.y * region.extent.z : 1); ++row) {
      const Count first =
          ((region.first.z + row / region.extent.y) * grid.y + region.first.y + row % region.extent.y) *
              grid.x +
          region.first.x;
      all.push_back({first, by_rows ? region.extent.x : region.extent.product(), region.trace});
    }
  }
  std::ranges::sort(all, {}, &Stretch::first);
  return all;
}

class Predictor {
 public:
  Predictor(const Costs& costs, const Launch& launch, const std::vector<Region>& regions,
            std::vector<const BlockTrace*> neighbours, const Filling& filling)
      : costs_(costs),
        card_(costs.card),
        blocks_(launch.grid.product()),
        slots_(filling.occupancy.blocks_per_sm),
        on_busiest_(ceil_div(blocks_, card_.gpu.multiprocessors)),
        stretches_(in_launch_order(regions, launch.grid)),
        neighbours_(std::move(neighbours)),
        l1_bytes_(std::max<double>(
            card_.sm.shared_bytes - std::min<Count>(slots_, on_busiest_) * filling.block.shared_bytes,
            least_l1_bytes)) {
    for (const Region& region : regions) samples_[region.trace->block].trace = region.trace;
    for (const BlockTrace* trace : neighbours_) samples_[trace->block].trace = trace;
    for (const Stretch& stretch : stretches_)
      samples_[stretch.trace->block].blocks += static_cast<double>(stretch.blocks);
  }

  Totals run(Filling& filling) {
    Totals totals;
    const SmRun alone = run_alone();
    totals.waits = alone.waits;
    find_demands(alone, totals);
    const std::vector<const BlockTrace*> chosen = choose_blocks();
    const double rough = place_on_one_sm(chosen).back().end;
    double dram = 0;
    for (const BlockTrace* trace : chosen)
      dram += samples_.at(trace->block).demand.traced[Server::dram] * sharers();
    SmRun together = run_multiprocessor(costs_, chosen,
                                        {slots_,
                                         start_interval() * card_.gpu.multiprocessors,
                                         {l1_bytes_, sharers(), std::min(dram / rough, 1.0)},
                                         issues_to_keep});
    find_demands(together, totals);

    std::vector<BlockRun> runs;
    for (const Stretch& stretch : stretches_) {
      const Sample& sample = samples_.at(stretch.trace->block);
      runs.push_back({stretch.blocks, sample.alone_whole, sample.demand.whole});
    }
    filling.placements = place_blocks(
        runs, {card_.gpu.multiprocessors, slots_, card_.sm.schedulers, start_interval(), turnover()});
    filling.issues = std::move(together.issues);
    const Correction correction = compare(together, place_on_one_sm(chosen));
    totals.cycles = correction.factor * filling.placements.back().end + correction.offset;

    for (BlockRun& run : runs) run.demand = {};
    totals.latency =
        place_blocks(runs, {card_.gpu.multiprocessors, slots_, card_.sm.schedulers, 0, turnover()})
            .back()
            .end;
    return totals;
  }

 private:
  struct Sample {
    const BlockTrace* trace = nullptr;
    double blocks = 0;  ///< that it stands for
    double alone_traced = 0;
    double alone_whole = 0;
    BlockDemand demand;
  };

  double start_interval() const { return card_.block_start_seconds * card_.clock_rate; }
  double turnover() const { return card_.block_turnover_cycles; }
  /// How many SMs as busy as the busiest would make up the launch.
  double sharers() const { return static_cast<double>(blocks_) / static_cast<double>(on_busiest_); }

  /// Times each traced block with no queue anywhere.
  SmRun run_alone() {
    std::vector<const BlockTrace*> traces;
    for (const auto& [block, sample] : samples_) traces.push_back(sample.trace);
    // Only blocks of later waves find anything in L1.
    SmRun alone =
        run_multiprocessor(costs_, traces, {.memory = {l1_bytes_}, .clears_l1 = on_busiest_ <= slots_});
    auto block = alone.blocks.begin();
    for (auto& [number, sample] : samples_) {
      sample.alone_traced = std::max(block->end - block->start, 1.0);
      sample.alone_whole = std::max(block->weighted_cycles, sample.alone_traced);
      ++block;
    }
    return alone;
  }

  void find_demands(const SmRun& run, Totals& totals) {
    totals.by_instruction.assign(costs_.code.instructions.size(), {});
    totals.counts = {};
    totals.busiest_sm = totals.card = {};
    Demand heaviest{};
    for (auto& [number, sample] : samples_) {
      sample.demand = demand_of(*sample.trace, costs_, run.misses, totals.by_instruction, sample.blocks);
      totals.counts.add(sample.demand.counts, sample.blocks);
      totals.card.add(sample.demand.whole, sample.blocks);
      std::ranges::transform(heaviest, sample.demand.whole, heaviest.begin(), std::ranges::max);
    }
    totals.busiest_sm.add(totals.card, 1 / sharers());
    std::ranges::transform(heaviest, totals.busiest_sm, totals.busiest_sm.begin(), std::ranges::max);
  }

  /// Blocks for the simulated SM, as many as the busiest has or as the budget allows. They are drawn by their
  /// share of the time, so that idle blocks do not crowd out the few that matter.
  std::vector<const BlockTrace*> choose_blocks() const {
    std::vector<double> ends;
    double steps = 0;
    for (const Stretch& stretch : stretches_) {
      const double share =
          static_cast<double>(stretch.blocks) * samples_.at(stretch.trace->block).alone_whole;
      ends.push_back(share + (ends.empty() ? 0 : ends.back()));
      steps += share * static_cast<double>(stretch.trace->steps + std::ssize(stretch.trace->lines));
    }
    const double wave_steps = steps / ends.back() * slots_;
    const Count waves = std::clamp<Count>(
        static_cast<Count>(multiprocessor_budget / std::max(wave_steps, 1.0)), 1, most_waves);
    const Count count = std::min(on_busiest_, waves * slots_);
    std::vector<const BlockTrace*> chosen;
    for (Count i = 0; i < count; ++i) {
      if (!neighbours_.empty()) {
        chosen.push_back(neighbours_[i % std::ssize(neighbours_)]);
        continue;
      }
      // Steps of the golden ratio spread every wave over the whole grid.
      const double along = std::fmod(0.5 + static_cast<double>(i) * 0.6180339887, 1.0) * ends.back();
      chosen.push_back(
          stretches_[std::lower_bound(ends.begin(), ends.end() - 1, along) - ends.begin()].trace);
    }
    return chosen;
  }

  std::vector<Placement> place_on_one_sm(const std::vector<const BlockTrace*>& chosen) const {
    std::vector<BlockRun> runs;
    runs.reserve(chosen.size());
    for (const BlockTrace* trace : chosen)
      runs.push_back({1, samples_.at(trace->block).alone_traced, samples_.at(trace->block).demand.traced});
    return place_blocks(runs, {1, slots_, card_.sm.schedulers, start_interval() * card_.gpu.multiprocessors,
                               turnover(), sharers()});
  }

  struct Correction {
    double factor = 1;
    double offset = 0;
  };

  /// Both models have run the same blocks on one SM. The finer one says how far off the coarser is: by a
  /// factor while the SM is full, and by a few cycles for filling and draining it.
  Correction compare(const SmRun& fine, const std::vector<Placement>& coarse) const {
    const Count count = std::ssize(coarse);
    if (count < 4 * Count{slots_}) return {fine.end / coarse.back().end};
    std::vector<double> ends;
    for (const SmRun::Block& block : fine.blocks) ends.push_back(block.end);
    std::ranges::sort(ends);
    // From the second wave to the last but one.
    double fine_cycles = 0;
    double coarse_cycles = 0;
    for (Count i = slots_; i < 2 * Count{slots_}; ++i) {
      fine_cycles += ends[i + count - 3 * Count{slots_}] - ends[i];
      coarse_cycles += coarse[i + count - 3 * Count{slots_}].end - coarse[i].end;
    }
    const double factor = fine_cycles / coarse_cycles;
    return {factor, fine.end - factor * coarse.back().end};
  }

  const Costs& costs_;
  const CardProfile& card_;
  Count blocks_;
  int slots_;
  Count on_busiest_;
  std::vector<Stretch> stretches_;
  std::vector<const BlockTrace*> neighbours_;
  double l1_bytes_;
  std::map<Count, Sample> samples_;  ///< by block
};

void refuse_if_not_modelled(const MachineCode& code, const CardProfile& card) {
  const ptx::Program& program = code.program;
  std::optional<Message> what;
  for (std::size_t at = 0; at < program.code.size(); ++at) {
    if (program.code[at].op == ptx::Op::clock && code.loops.innermost[at] >= 0)
      what = term("a loop that reads the clock");
  }
  for (const ptx::MatrixProduct& product : program.products) {
    if (product.factors.bits != 16) what = term("tensor cores on other types than half and bf16");
    if (card.tensor_cycles == 0) what = term("tensor cores, which this card's profile lacks");
  }
  if (program.has(ptx::Op::allocate)) what = term("a kernel's malloc()");
  if (program.syncs_grid) what = term("a grid that synchronizes");
  if (program.recurses) what = term("recursion");
  if (what)
    throw Refusal(say("unpredictable-feature",
                      "It cannot be predicted, since the model does not cover {what}.", {{"what", *what}}));
}

Filling fit_on_card(const MachineCode& code, const Launch& launch, const CardProfile& card) {
  const BlockNeeds block = block_needs(card.sm, launch.block.product(), code.registers,
                                       code.program.static_shared_bytes + launch.shared_bytes);
  Filling filling{card.gpu.multiprocessors, card.sm, block, occupancy(card.sm, block)};
  if (filling.occupancy.blocks_per_sm > 0) return filling;
  throw Refusal(say("block-does-not-fit",
                    filling.occupancy.limited_by == "registers"
                        ? "The {gpu} cannot launch it: a block needs {registers} registers, and may have "
                          "{most_registers}."
                        : "The {gpu} cannot launch it: a block needs {shared} bytes of shared memory, and "
                          "may have {most_shared}.",
                    {{"gpu", card.gpu.short_name()},
                     {"registers", block.registers},
                     {"most_registers", card.sm.block_registers},
                     {"shared", block.shared_bytes - card.sm.reserved_shared_bytes},
                     {"most_shared", card.sm.block_shared_bytes}})
                    .about("block"));
}

}  // namespace

Prediction predict(simulator::Device& device, const simulator::Kernel& kernel, const Launch& launch,
                   const std::vector<std::string>& arguments, const CardProfile& card,
                   const Conditions& conditions) {
  simulator::check_launch(kernel.program, launch);
  const MachineCode code(kernel.program, conditions.registers, launch.block.product());
  refuse_if_not_modelled(code, card);
  Prediction prediction{.filling = fit_on_card(code, launch, card)};
  const Count slots = prediction.filling.occupancy.blocks_per_sm;
  const Count resident = slots * card.gpu.multiprocessors;
  const Count together = std::min(slots, ceil_div(launch.grid.product(), card.gpu.multiprocessors));

  Sampler sampler(device, kernel, launch, arguments, code, fetch_sectors_of(card),
                  std::min<Count>(wave_budget / together, 80'000), conditions.stop);
  const std::vector<Region> regions = survey(sampler, survey_budget);
  const Footprint footprint(sampler, regions, code, card, {resident, conditions.is_cold, patch_budget});
  const Costs costs(code, card, footprint, atomic_contention(sampler, regions, code, card, resident));
  const Totals totals =
      Predictor(costs, launch, regions,
                blocks_of_one_sm(sampler, regions, card.gpu.multiprocessors, together), prediction.filling)
          .run(prediction.filling);

  const double launching = conditions.follows_launch ? card.next_kernel_seconds
                                                     : card.empty_kernel_seconds +
                                                           (conditions.is_cold ? card.code_fetch_seconds : 0);
  prediction.analysis = summarize(totals, costs, launch, launching);
  prediction.analysis.traced_blocks = sampler.blocks();
  prediction.analysis.warp_slots = static_cast<double>(card.sm.threads) / warp_size;
  prediction.analysis.warps_per_sm =
      static_cast<double>(std::min(resident, launch.grid.product()) * prediction.filling.block.warps) /
      card.gpu.multiprocessors;
  const double scale = (prediction.analysis.seconds - launching) / prediction.filling.placements.back().end;
  for (Placement& placement : prediction.filling.placements) {
    placement.start *= scale;
    placement.end *= scale;
  }
  return prediction;
}

}  // namespace warpglass::timing
