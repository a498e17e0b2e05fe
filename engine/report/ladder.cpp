#include "report/ladder.hpp"

#include <algorithm>

namespace warpglass {
namespace {

const Measurement* rung_below(const Entrants& entrants, const Measurement& rung) {
  if (rung.builds_on.empty()) return nullptr;
  const auto found = std::ranges::find_if(entrants, [&](const Measurement* each) {
    return each != &rung && each->variant == rung.builds_on && each->params == rung.params;
  });
  return found == entrants.end() ? nullptr : *found;
}

const Measurement* rung_above(const Entrants& entrants, const Measurement* rung) {
  const auto found = std::ranges::find_if(
      entrants, [&](const Measurement* each) { return rung_below(entrants, *each) == rung; });
  return found == entrants.end() ? nullptr : *found;
}

/// Adds the rung and all that build on it: two ideas may be tried on the same one.
void climb(const Entrants& entrants, const Measurement* foot, Entrants& ladder) {
  ladder.push_back(foot);
  for (std::size_t at = ladder.size() - 1; at < ladder.size(); ++at) {
    for (const Measurement* each : entrants) {
      if (rung_below(entrants, *each) == ladder[at]) ladder.push_back(each);
    }
  }
}

Stats per_byte(const Stats& seconds, Count bytes) {
  const auto amount = static_cast<double>(bytes);
  return {seconds.median / amount, seconds.q1 / amount, seconds.q3 / amount, seconds.samples};
}

}  // namespace

Message Step::words() const {
  const std::string code = per_byte ? "step-per-byte" : "step";
  const std::string unit = per_byte ? " per byte" : "";
  if (result.verdict == Verdict::same) return say(code + "-same", "about the same" + unit);
  return result.verdict == Verdict::faster
             ? say(code + "-faster", "{ratio:ratio} faster" + unit, {{"ratio", result.ratio}})
             : say(code + "-slower", "{ratio:ratio} slower" + unit, {{"ratio", result.ratio}});
}

std::optional<Step> step_to(const Field& field, const Measurement& rung) {
  const Measurement* below = is_timed(rung) ? rung_below(field.gpu, rung) : nullptr;
  if (!below) return std::nullopt;
  if (rung.bytes == below->bytes || rung.bytes <= 0 || below->bytes <= 0)
    return Step{&rung, below, field.compare(rung, *below)};
  return Step{
      &rung, below,
      compare(per_byte(field.seconds(rung), rung.bytes), per_byte(field.seconds(*below), below->bytes)),
      true};
}

Entrants ladder_of(const Entrants& entrants) {
  Entrants ladder;
  const Measurement* foot = nullptr;
  for (const Measurement* each : entrants) {
    if (rung_below(entrants, *each)) continue;
    if (each->builds_on.empty() && !rung_above(entrants, each)) {
      if (each->role == Role::teaching) foot = each;
      continue;
    }
    // With the second rung missing, nothing names the first: it is the teaching variant that came before.
    if (ladder.empty() && foot && !each->builds_on.empty()) ladder.push_back(foot);
    climb(entrants, each, ladder);
  }
  return ladder.size() > 1 ? ladder : Entrants{};
}

std::string rung_name(const Measurement& rung) {
  return rung.label.empty() ? rung.variant : rung.label;
}

}  // namespace warpglass
