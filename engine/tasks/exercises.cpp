#include "tasks/exercises.hpp"

#include "explain/variant_launch.hpp"
#include "platform/embed.hpp"

#define EXERCISE(name) EMBED(warpglass_exercise_##name, EXERCISES "/" #name ".cu")
#define SOURCE_OF(name) std::string(BYTES(warpglass_exercise_##name))

EXERCISE(guard)
EXERCISE(constants)
EXERCISE(shares)
EXERCISE(pitch)
EXERCISE(folded)
EXERCISE(garbage)
EXERCISE(order)
EXERCISE(barrier)
EXERCISE(banks)

namespace warpglass::tasks {
namespace {

Count conflicts_in(const simulator::Tally& tally) {
  return tally.total(simulator::Space::shared, simulator::Operation::load).conflicts +
         tally.total(simulator::Space::shared, simulator::Operation::store).conflicts;
}

Count stores_in(const simulator::Tally& tally) {
  return tally.total(simulator::Space::global, simulator::Operation::store).lanes;
}

Count sectors_in(const simulator::Tally& tally) {
  return tally.total(simulator::Space::global, simulator::Operation::load).sectors +
         tally.total(simulator::Space::global, simulator::Operation::store).sectors;
}

/// Why an attempt that has the right answer is still no fix.
std::optional<Message> shortfall(Exercise::Goal goal, const explain::Check& attempt,
                                 const simulator::Tally& original) {
  using enum Exercise::Goal;
  const simulator::Tally& tally = attempt.summary.tally;
  if (goal == no_conflicts && conflicts_in(tally) > 0) {
    return say("still-conflicts", "The answer is right, with {conflicts} bank conflicts traced.",
               {{"conflicts", conflicts_in(tally)}});
  }
  if (goal == no_conflicts && sectors_in(tally) > sectors_in(original)) {
    return say("more-sectors",
               "The queue is gone, but the kernel now moves {sectors} sectors in place of {wanted}.",
               {{"sectors", sectors_in(tally)}, {"wanted", sectors_in(original)}});
  }
  if (goal == every_store && stores_in(tally) < stores_in(original)) {
    return say("too-few-stores",
               "The answer is right, with {stores} stores traced where the loop asks for {wanted}.",
               {{"stores", stores_in(tally)}, {"wanted", stores_in(original)}});
  }
  if (goal == whole_barriers && tally.partial_barrier > 0) {
    return say(
        "partial-barrier",
        "Only some of the block's threads reach the barrier on line {line:plain}. Let all of them reach it.",
        {{"line", tally.partial_barrier}});
  }
  return std::nullopt;
}

}  // namespace

Request Exercise::request(const Catalogue& catalogue) const {
  Request resolved = resolve(catalogue.find(options.experiment).spec, options);
  resolved.edit = {options.variants.front(), source};
  return resolved;
}

std::vector<Exercise> exercises() {
  using enum Exercise::Goal;
  return {{"guard",
           "One thread too many",
           "Every sum is right, and yet this kernel is not safe. Mend it.",
           "Which values of i get past the guard?",
           {"vector-add", "", {{"size", "10000"}, {"block", "128"}}, {"per-element"}},
           SOURCE_OF(guard),
           nothing_more,
           {{"size", "999"}}},
          {"constants",
           "Right for the wrong reason",
           "It passes with the tutorial's constant inputs. Make it right for any inputs.",
           "Which element of y does block 1 read?",
           {"vector-add", "", {{"size", "10000"}, {"inputs", "constant"}}, {"per-element"}},
           SOURCE_OF(constants),
           nothing_more,
           {{"inputs", "random"}}},
          {"shares",
           "Equal shares",
           "It is right for 1,024 elements, and wrong for 1,000.",
           "What do the shares add up to? Look at Coverage.",
           {"vector-add", "", {{"size", "1000"}}, {"one-block"}},
           SOURCE_OF(shares),
           nothing_more,
           {{"size", "1500"}}},
          {"pitch",
           "Right only when square",
           "It is right with a block of 16x16, and wrong with 32x8.",
           "How many threads are there in a row of the grid? Look at Coverage.",
           {"matrix-add", "", {{"size", "101x67"}, {"block", "32x8"}, {"grid", "2x2"}}, {"stride-2d"}},
           SOURCE_OF(pitch),
           nothing_more,
           {{"block", "8x32"}}},
          {"folded",
           "Too fast to be true",
           "The answer is right, but more iterations take no longer. Make it do the work.",
           "Count the stores in Warps. What has the compiler been promised?",
           {"aos-vs-soa", "", {{"size", "1000"}, {"iterations", "4"}}, {"aos"}},
           SOURCE_OF(folded),
           every_store},
          {"garbage",
           "A sum from nowhere",
           "Every element of the product comes out as NaN.",
           "What does c hold before the kernel starts?",
           {"matmul", "", {{"size", "50x37"}}, {"coalesced"}},
           SOURCE_OF(garbage)},
          {"order",
           "Rows or columns",
           "Every index is in bounds, and every element is wrong.",
           "Where in memory is row k of b?",
           {"matmul", "", {{"size", "50x37"}}, {"coalesced"}},
           SOURCE_OF(order),
           nothing_more,
           {{"size", "41x59"}}},
          {"barrier",
           "Sometimes right",
           "On a GPU, this sum may change from run to run.",
           "When is part[t + half] ready to be read?",
           {"reduction", "", {{"size", "10000"}}, {"sequential"}},
           SOURCE_OF(barrier),
           whole_barriers},
          {"banks",
           "Right, but slow",
           "The transpose is right, but its warps queue for shared memory. Remove the queue.",
           "Which banks hold a column of the tile?",
           {"transpose", "", {{"size", "101x67"}}, {"tiled"}},
           SOURCE_OF(banks),
           no_conflicts}};
}

std::optional<Exercise> find_exercise(std::string_view id) {
  for (Exercise& exercise : exercises()) {
    if (exercise.id == id) return std::move(exercise);
  }
  return std::nullopt;
}

Judgement judge(const Exercise& exercise, const Experiment& built, const std::stop_token& stop) {
  const Request request = resolve(built.spec, exercise.options);
  const explain::EditCheck checked = explain::trace_edit(built, request, stop);
  if (!checked.passed()) return {false, checked.message()};
  if (exercise.goal != Exercise::Goal::nothing_more) {
    const explain::Check original =
        explain::check(explain::VariantLaunch(built, request, exercise.options.variants.front()));
    if (const auto why = shortfall(exercise.goal, checked.check, original.summary.tally))
      return {false, *why};
  }
  for (const auto& [name, text] : exercise.also_with) {
    RunOptions options = exercise.options;
    options.settings[name] = text;
    const explain::EditCheck other = explain::trace_edit(built, resolve(built.spec, options), stop);
    if (other.passed()) continue;
    return {false, say("judged-with", "With {name} set to {value}: {why}",
                       {{"name", name}, {"value", text}, {"why", other.message()}})};
  }
  return {true, say("solved", "Solved. {trace}", {{"trace", checked.message()}})};
}

}  // namespace warpglass::tasks
