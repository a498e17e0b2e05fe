#include "runtime/advice.hpp"

#include <algorithm>

#include "report/causes.hpp"
#include "simulator/counters/cost.hpp"

namespace warpglass::runtime {
namespace {

using simulator::Operation;
using simulator::Space;
using simulator::Tally;

double share(Count part, Count whole) {
  return static_cast<double>(part) / static_cast<double>(std::max<Count>(whole, 1));
}

class Adviser {
 public:
  Adviser(const ProgramLaunch& launch, const ptx::Program& program, const Tally& tally)
      : launch_(launch), analysis_(launch.prediction.value()), program_(program), tally_(tally) {}

  std::vector<Remark> advise() {
    if (matters({Unit::l1, Unit::l2, Unit::dram})) {
      on_coalescing();
      on_local_memory();
    }
    if (matters({Unit::shared})) on_bank_conflicts();
    if (matters({Unit::atomics})) on_atomics();
    if (matters({Unit::float64, Unit::special})) on_doubles();
    if (matters({Unit::issue})) on_divergence();
    if (is_starved(analysis_)) {
      advice_.push_back(
          {"too-few-threads", launch_.place,
           say("too-few-threads",
               "{kernel} fills only {filled:percent} of the card's warp slots, too few to hide its waits. "
               "Give each "
               "thread less work, and launch more blocks.",
               {{"kernel", launch_.kernel}, {"filled", analysis_.warps_per_sm / analysis_.warp_slots}})});
    }
    return std::move(advice_);
  }

 private:
  /// Whether one of these is nearly the busiest unit. Waits and the launch itself are no units' work.
  bool matters(std::initializer_list<Unit> units) const {
    double busiest = 0;
    for (const auto& [unit, seconds] : analysis_.units) {
      if (unit != Unit::launch && unit != Unit::latency && unit != Unit::block_starts)
        busiest = std::max(busiest, seconds);
    }
    return std::ranges::any_of(units, [&](Unit unit) { return analysis_.needs(unit) > 0.7 * busiest; });
  }

  void add(const char* kind, int line, const char* pattern, std::initializer_list<NamedArgument> args) {
    advice_.push_back({kind, {launch_.kernel_file, line}, say(kind, pattern, args), {launch_.place}});
  }

  Count total(Space space, Count Tally::Counts::*count) const {
    return tally_.total(space, Operation::load).*count + tally_.total(space, Operation::store).*count +
           tally_.total(space, Operation::atomic).*count;
  }

  /// The site with the most of something, or an empty one.
  std::pair<Tally::Site, Tally::Counts> worst(const auto& amount) const {
    std::pair<Tally::Site, Tally::Counts> found;
    for (const auto& [site, counts] : tally_.sites) {
      if (amount(site, counts) > amount(found.first, found.second)) found = {site, counts};
    }
    return found;
  }

  void on_coalescing() {
    const auto wasted = [](const Tally::Site& site, const Tally::Counts& counts) {
      const bool is_scattered = site.space == Space::global && counts.sectors > 4 * counts.requests;
      return is_scattered ? counts.sectors - counts.useful_bytes / simulator::sector_bytes : 0;
    };
    const auto [site, counts] = worst(wasted);
    if (share(wasted(site, counts), total(Space::global, &Tally::Counts::sectors)) < 0.4) return;
    add("uncoalesced", site.line,
        "A warp's access here touches {sectors:amount} sectors, and uses only {used:percent} of their bytes. "
        "Have neighbouring threads use "
        "neighbouring elements.",
        {{"sectors", share(counts.sectors, counts.requests)},
         {"used", share(counts.useful_bytes, counts.sectors * simulator::sector_bytes)}});
  }

  void on_local_memory() {
    const Count local = total(Space::local, &Tally::Counts::sectors);
    if (local <= total(Space::global, &Tally::Counts::sectors) || program_.has(ptx::Op::print)) return;
    const auto sectors = [](const Tally::Site& site, const Tally::Counts& counts) {
      return site.space == Space::local ? counts.sectors : 0;
    };
    add("local-memory", worst(sectors).first.line,
        "An array here lies in local memory, which is as slow as global memory, because its index is not "
        "known when compiling. Unroll the "
        "loop over it, or use shared memory.",
        {});
  }

  void on_bank_conflicts() {
    const auto [site, counts] =
        worst([](const Tally::Site&, const Tally::Counts& each) { return each.conflicts; });
    if (share(counts.conflicts, total(Space::shared, &Tally::Counts::wavefronts)) < 0.25) return;
    add("bank-conflict", site.line,
        "A warp's access here takes {passes:amount} passes through shared memory, since its lanes meet in "
        "one bank. Have neighbouring threads use neighbouring elements. If they go down a column, pad the "
        "rows by one element.",
        {{"passes", share(counts.wavefronts, counts.requests)}});
  }

  void on_atomics() {
    const auto atomics = [](const Tally::Site& site, const Tally::Counts& counts) {
      return site.operation == Operation::atomic ? counts.lanes : 0;
    };
    const auto [site, counts] = worst(atomics);
    if (share(counts.collisions, counts.lanes) < 0.5 && analysis_.unit() != Unit::atomics) return;
    add("atomic-contention", site.line,
        "The {atomics:amount} atomics here queue at few addresses. Add up within each warp or block first, "
        "and let one thread add the total.",
        {{"atomics", counts.lanes}});
  }

  /// Doubles are a slip only in a kernel whose data are floats.
  void on_doubles() {
    const auto is_double = [](ptx::Type type) { return type.kind == 'f' && type.bits == 64; };
    const auto moves_doubles = [&](const ptx::Instruction& each) {
      return is_access(each.op) && each.space != Space::parameter && each.space != Space::local &&
             is_double(each.type);
    };
    const auto widens = [&](const ptx::Instruction& each) {
      return each.op == ptx::Op::convert && each.pipe != ptx::Pipe::none && each.from.kind == 'f' &&
             each.from.bits == 32 && is_double(each.type);
    };
    const int line = analysis_.costliest_line(Unit::float64);
    if (line == 0 || std::ranges::any_of(program_.code, moves_doubles) ||
        std::ranges::none_of(program_.code, widens))
      return;
    add("double-arithmetic", line,
        "This line turns floats into doubles and back, which costs more than the arithmetic itself. Write "
        "0.5f for 0.5, and sqrtf for sqrt.",
        {});
  }

  void on_divergence() {
    if (analysis_.counts.active_lanes() > 0.6 || launch_.launch.block.product() < warp_size ||
        tally_.branches.empty())
      return;
    const auto& [line, branches] = *std::ranges::max_element(
        tally_.branches, {}, [](const auto& each) { return each.second.divergent; });
    if (share(branches.divergent, branches.executed) < 0.25) return;
    add("divergence", line,
        "Warps diverge here, so only {lanes:percent} of the kernel's lanes are at work. Have the 32 threads "
        "of a warp take the same way.",
        {{"lanes", analysis_.counts.active_lanes()}});
  }

  const ProgramLaunch& launch_;
  const Analysis& analysis_;
  const ptx::Program& program_;
  const Tally& tally_;
  std::vector<Remark> advice_;
};

}  // namespace

std::vector<Remark> advice_on(const ProgramLaunch& launch, const simulator::Kernel& kernel,
                              const Tally& tally) {
  return launch.prediction ? Adviser(launch, kernel.program, tally).advise() : std::vector<Remark>();
}

}  // namespace warpglass::runtime
