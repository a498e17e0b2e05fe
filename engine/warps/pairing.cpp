#include "warps/pairing.hpp"

#include <algorithm>

#include "simulator/counters/cost.hpp"

namespace warpglass::warps {
namespace {

/// How far ahead a step's partner may lie.
constexpr std::size_t reach = 40;

/// The steps between `from` and the next one like `wanted`; `reach` if there is none so near.
std::size_t distance_to(const Step& wanted, const std::vector<Step>& steps, std::size_t from) {
  for (std::size_t ahead = 0; ahead < reach && from + ahead < steps.size(); ++ahead) {
    if (alike(steps[from + ahead], wanted)) return ahead;
  }
  return reach;
}

void choose_movers(const std::vector<Strand>& strands, Moment& now) {
  for (std::size_t i = 0; i < now.size(); ++i) now[i].moves = now[i].done < strands[i].trace.steps.size();
  if (now.size() != 2 || !now[0].moves || !now[1].moves) return;
  const auto& upper = strands[0].trace.steps;
  const auto& lower = strands[1].trace.steps;
  const Step& above = upper[now[0].done];
  const Step& below = lower[now[1].done];
  if (alike(above, below)) return;
  // A branch never waits for a partner: the other kernel's next one would be a different branch.
  const bool upper_first = above.kind == Step::Kind::branch ||
                           (below.kind != Step::Kind::branch &&
                            distance_to(below, upper, now[0].done) <= distance_to(above, lower, now[1].done));
  now[upper_first ? 1 : 0].moves = false;
}

bool differ(const Step* one, const Step* other) {
  if (one == nullptr || other == nullptr) return (one != nullptr ? one : other)->kind == Step::Kind::branch;
  return one->sectors != other->sectors || one->wavefronts != other->wavefronts ||
         std::popcount(one->active) != std::popcount(other->active);
}

}  // namespace

bool alike(const Step& one, const Step& other) {
  return one.kind == other.kind && (one.kind == Step::Kind::branch || one.operation == other.operation);
}

bool wasteful(const Step& step) {
  return step.kind == Step::Kind::branch || step.conflicts > 0 ||
         step.sectors > ceil_div(step.useful_bytes, simulator::sector_bytes);
}

Strand trace_strand(const Subject& subject, Count block, int warp, std::size_t steps,
                    const std::stop_token& stop) {
  const Count blocks = subject.launch().grid.product();
  if (block < 0 || block >= blocks) {
    throw Refusal(say("no-such-block", "The grid's blocks are 0 to {last}, and there is no block {block}.",
                      {{"last", blocks - 1}, {"block", block}})
                      .about("block"));
  }
  Strand strand{.variant = subject.variant().id,
                .label = subject.variant().label,
                .kernel = subject.call().name,
                .hash = subject.call().file->hash(),
                .launch = subject.launch(),
                .trace = trace_warp(subject, block, warp, steps, stop)};
  for (const Step& step : strand.trace.steps) {
    if (!strand.lines.contains(step.line)) strand.lines[step.line] = subject.line(step.line);
  }
  return strand;
}

const Step* step_at(const Strand& strand, const Stand& stand) {
  return stand.moves ? &strand.trace.steps.at(stand.done - 1) : nullptr;
}

std::vector<Moment> pair_steps(const std::vector<Strand>& strands) {
  std::vector<Moment> moments;
  for (Moment now(strands.size());; moments.push_back(now)) {
    for (std::size_t i = 0; i < now.size(); ++i) {
      if (strands[i].trace.more && now[i].done + reach > strands[i].trace.steps.size()) return moments;
    }
    choose_movers(strands, now);
    if (std::ranges::none_of(now, &Stand::moves)) return moments;
    for (Stand& stand : now) stand.done += stand.moves ? 1 : 0;
  }
}

std::size_t telling_moment(const std::vector<Strand>& strands, const std::vector<Moment>& moments) {
  const auto differs = [&](const Moment& now) {
    return now.size() == 2 && differ(step_at(strands[0], now[0]), step_at(strands[1], now[1]));
  };
  const auto wastes = [&](const Moment& now) {
    for (std::size_t i = 0; i < now.size(); ++i) {
      if (now[i].moves && wasteful(*step_at(strands[i], now[i]))) return true;
    }
    return false;
  };
  auto found = std::ranges::find_if(moments, [&](const Moment& now) { return differs(now) && wastes(now); });
  if (found == moments.end()) found = std::ranges::find_if(moments, differs);
  if (found == moments.end()) found = std::ranges::find_if(moments, wastes);
  return found == moments.end() ? 0 : static_cast<std::size_t>(found - moments.begin());
}

std::vector<std::string> default_pair(const ExperimentSpec& spec, const std::vector<std::string>& requested) {
  const auto is_requested = [&](const std::string& id) { return std::ranges::count(requested, id) > 0; };
  std::vector<std::string> all;
  std::vector<std::string> named;
  for (const VariantSpec* variant : traceable(spec)) {
    all.push_back(variant->id);
    if (is_requested(variant->id)) named.push_back(variant->id);
  }
  std::vector<std::string> pair = named.empty() ? all : named;
  if (!spec.contrast.empty() && (named.empty() || std::ranges::all_of(spec.contrast, is_requested)))
    pair = spec.contrast;
  if (pair.size() > 2) pair.resize(2);
  return pair;
}

}  // namespace warpglass::warps
