#include "own/survey.hpp"

#include <algorithm>

#include "model/text.hpp"
#include "simulator/arguments.hpp"
#include "simulator/counters/cost.hpp"
#include "simulator/finding.hpp"

namespace warpglass::own {
namespace {

constexpr Count surveyed_instructions = 2'000'000;  ///< warp instructions, for a launch and for any one block
constexpr Count most_surveyed_blocks = 4096;

/// Ends a trace whose blocks turn out far longer than the first, or whose requests are scattered.
class SurveyBound final : public simulator::Observer {
 public:
  std::vector<Event> wants() const override { return {Event::access, Event::branch}; }
  void access(const simulator::Access& access) override { add_work(1 + costs_(access).sectors / 4); }
  void branch(const simulator::Branch&) override { add_work(1); }

 private:
  void add_work(Count work) {
    if ((work_ += work) > 2 * surveyed_instructions) throw simulator::SeenEnough();
  }

  simulator::CostCache costs_;
  Count work_ = 0;
};

Message extent_of(const simulator::Summary& summary, Count chosen, Count all) {
  if (!summary.complete) {
    return say("traced-part", "The trace stopped early, with {done} of {all} blocks done.",
               {{"done", summary.blocks}, {"all", all}});
  }
  if (chosen == all)
    return say("traced-all", all == 1 ? "Traced its one block." : "Traced all {all} blocks.", {{"all", all}});
  return say(
      "traced-ends",
      "Traced the first {first} and the last {last} of {all} blocks. The window stops at about {limit} warp "
      "instructions or {most} blocks; warpglass-cli trace does them all.",
      {{"first", chosen - chosen / 2},
       {"last", chosen / 2},
       {"all", all},
       {"limit", surveyed_instructions},
       {"most", most_surveyed_blocks}});
}

}  // namespace

Trial::Trial(const Opened& opened, Kernel kernel, Form form)
    : kernel_(std::move(kernel)),
      form_(std::move(form)),
      job_{opened.ptx, kernel_.symbol, form_.launch(), form_.arguments()},
      decoded_(opened.module, kernel_.symbol) {}

warps::AnyLaunch Trial::fresh() const {
  const auto device = std::make_shared<simulator::Device>();
  const auto given =
      simulator::parse_arguments(decoded_.program, job_.arguments, device->memory(), form_.names());
  const auto run = [this, device, given](simulator::Options options, simulator::Observer* observer) {
    options.step_limit = std::min(options.step_limit, surveyed_instructions);
    return simulator::trace(*device, decoded_, job_.launch, given.values, options, observer);
  };
  const auto locate = [device](std::uint64_t address) {
    const simulator::Allocation* found = device->memory().find(address);
    if (found == nullptr) return warps::AnyLaunch::Spot{};
    return warps::AnyLaunch::Spot{found->buffer().name, static_cast<Count>(address - found->address())};
  };
  return {job_.launch, run, locate};
}

std::string Trial::explain(simulator::Finding finding) const {
  // The form counts a buffer of structs in structs, and so must the sentence.
  const auto& args = finding.message.args;
  if (finding.kind == "out-of-bounds" && args.contains("name")) {
    const auto field = std::ranges::find(form_.fields, std::get<std::string>(args.at("name")), &Field::name);
    if (field != form_.fields.end() && field->is_buffer)
      finding.element_bytes = field->units_each * field->unit_bytes();
  }
  return simulator::describe(finding);
}

Survey Trial::survey(const std::stop_token& stop) const {
  Survey survey{warps::trace_lines(fresh(), stop)};
  SurveyBound first_bound;
  simulator::Summary summary = fresh().run({.blocks = {0}, .stop = stop}, &first_bound);
  const Count all = job_.launch.grid.product();
  const Count affordable = surveyed_instructions / std::max<Count>(summary.tally.instructions().warps, 1);
  const Count chosen = std::min(all, std::clamp<Count>(affordable, 2, most_surveyed_blocks));
  if (summary.complete && all > 1) {
    simulator::Options options{.stop = stop};
    for (Count i = 0; i < chosen; ++i)
      options.blocks.push_back(i < chosen - chosen / 2 ? i : all - chosen + i);
    SurveyBound bound;
    summary = fresh().run(options, &bound);
  }
  survey.extent = extent_of(summary, chosen, all);
  survey.whole = summary.complete && chosen == all;
  form_.qualify(summary.findings);
  survey.guessed = form_.is_guess;
  for (const simulator::Finding& finding : summary.findings) survey.faults.push_back(explain(finding));
  survey.costs.findings = std::move(summary.findings);
  survey.output = std::move(summary.output);
  survey.output_cut = summary.output_cut;
  for (const ptx::GlobalVariable& each : decoded_.program.variables) {
    if (each.declaration.space == "const" && each.declaration.values.empty())
      survey.unset.push_back(ptx::source_name(each.declaration.name));
  }
  return survey;
}

warps::Strand Trial::strand(Count block, int warp, std::size_t steps, const std::stop_token& stop) const {
  const Launch& launch = job_.launch;
  const int in_block = simulator::warps_in(launch.block);
  warps::Strand strand{.label = kernel_.name,
                       .kernel = kernel_.name,
                       .launch = launch,
                       .trace = warps::trace_warp(fresh(), std::min(block, launch.grid.product() - 1),
                                                  std::min(warp, in_block - 1), steps, stop)};
  const auto lines = split(kernel_.source, "\n");
  for (const warps::Step& step : strand.trace.steps) {
    if (step.line >= 1 && step.line <= std::ssize(lines))
      strand.lines[step.line] = trim(lines[step.line - 1]);
  }
  return strand;
}

}  // namespace warpglass::own
