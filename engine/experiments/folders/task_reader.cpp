#include "experiments/folders/task_reader.hpp"

#include <algorithm>

#include "experiments/folders/spec_reader.hpp"
#include "simulator/counters/totals.hpp"

namespace warpglass::folders {
namespace {

constexpr std::size_t most_tests = 64;

TaskTest read_test(const Entry& entry, const ExperimentSpec& spec) {
  entry.at("name");
  TaskTest test{read_label(entry, "name", {}), read_point(entry, spec), entry.place()};
  if (const auto points = entry.find("points")) test.points = points->number(0, 1000);
  test.is_hidden = entry.flag("hidden");
  return test;
}

TaskTest read_goal(const Entry& entry, const ExperimentSpec& spec) {
  entry.allow_only({"name", "set", "points", "hidden", "count", "at_least", "at_most"});
  TaskTest goal = read_test(entry, spec);
  const Names settings = names_at(goal.point.params);
  goal.count = entry.at("count").formula(simulator::totals_by_name({}, 0));
  goal.at_least = entry.formula("at_least", settings);
  goal.at_most = entry.formula("at_most", settings);
  if (!goal.at_least && !goal.at_most)
    entry.place().refuse(say("no-limit", "A goal needs at_most or at_least."));
  for (const auto& limit : {goal.at_least, goal.at_most}) {
    if (limit) limit->value(settings);
  }
  return goal;
}

}  // namespace

TaskEntry read_task(const Entry& table, const ExperimentSpec& spec) {
  table.allow_only({"variant", "starter", "text", "hint", "seed", "set", "case", "goal"});
  const Entry variant = table.at("variant");
  const std::string named = variant.text();
  const VariantSpec* replaced = variant.place().blame([&] { return &spec.variant(named); });
  if (std::ranges::count(teaching_variants(spec), replaced) == 0)
    variant.place().refuse(say("task-not-teaching", "A task replaces a teaching kernel, and this is none."));

  TaskEntry task{replaced->id,
                 {table.at("starter").text(), table.at("starter").place()},
                 table.text_or("text", {}),
                 table.text_or("hint", {})};
  for (const Entry& entry : table.items("case")) {
    entry.allow_only({"name", "set", "points", "hidden"});
    task.tests.push_back(read_test(entry, spec));
  }
  if (task.tests.empty()) table.place().refuse(say("no-case", "A task needs at least one [[task.case]]."));
  for (const Entry& entry : table.items("goal")) task.tests.push_back(read_goal(entry, spec));
  if (task.tests.size() > most_tests) {
    table.place().refuse(
        say("too-many-tests", "A task may have {limit} cases and goals.", {{"limit", most_tests}}));
  }

  if (const auto seed = table.formula("seed", {})) {
    task.has_own_seed = true;
    for (TaskTest& test : task.tests) test.point.seed = seed->count({}, 0, Count{1} << 52);
  }
  task.shown = read_point(table, spec);
  task.shown.variants = {task.variant};
  return task;
}

}  // namespace warpglass::folders
