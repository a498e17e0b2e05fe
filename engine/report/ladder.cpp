#include "report/ladder.hpp"

#include <map>

#include "report/clause.hpp"
#include "report/ladder_index.hpp"

namespace warpglass {

Message LadderStep::words() const {
  using namespace findings;
  const Frame call =
      per_byte ? by_verdict(result.verdict, "{ratio:ratio} faster per byte", "about the same per byte",
                            "{ratio:ratio} slower per byte")
               : by_verdict(result.verdict, "{ratio:ratio} faster", "about the same", "{ratio:ratio} slower");
  return under(per_byte ? "step-per-byte" : "step", say(call, {{"ratio", result.ratio}}));
}

Message LadderStep::words_with_name() const {
  using namespace findings;
  const Frame call = per_byte
                         ? by_verdict(result.verdict, "{ratio:ratio} faster per byte than {baseline}",
                                      "about the same per byte as {baseline}",
                                      "{ratio:ratio} slower per byte than {baseline}")
                         : by_verdict(result.verdict, "{ratio:ratio} faster than {baseline}",
                                      "about the same as {baseline}", "{ratio:ratio} slower than {baseline}");
  return say(call, {{"ratio", result.ratio}, {"baseline", step_name(*below)}});
}

Entrants ladder_of(const Entrants& entrants) {
  const LadderIndex rungs(entrants);
  std::map<const Measurement*, Entrants> above;  // two ideas may be tried on the same step
  for (const Measurement* each : entrants) above[rungs.below(*each)].push_back(each);

  Entrants ladder;
  const Measurement* foot = nullptr;
  for (const Measurement* each : above[nullptr]) {
    if (each->builds_on.empty() && above[each].empty()) {
      if (each->role == Role::teaching) foot = each;
      continue;
    }
    // With the second step missing, nothing names the first: it is the teaching variant that came before.
    if (ladder.empty() && foot && !each->builds_on.empty()) ladder.push_back(foot);
    ladder.push_back(each);
    for (std::size_t at = ladder.size() - 1; at < ladder.size(); ++at) {
      const Entrants& next = above[ladder[at]];
      ladder.insert(ladder.end(), next.begin(), next.end());
    }
  }
  return ladder.size() > 1 ? ladder : Entrants{};
}

Message step_name(const Measurement& rung) {
  return label_words(rung.label.empty() ? rung.variant : rung.label);
}

}  // namespace warpglass
