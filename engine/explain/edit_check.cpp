#include "explain/edit_check.hpp"

#include "experiments/folders/folder_work.hpp"
#include "explain/variant_launch.hpp"
#include "simulator/finding.hpp"

namespace warpglass::explain {
namespace {

constexpr Count most_items = 12'000;
constexpr Count endless_steps = 1'000'000;
constexpr Budget at_full_size{.instructions = 50'000, .blocks = 2};

/// A copy for students knows the right answer at only a few settings.
Request with_stored_answer(const folders::Folder& folder, Request request) {
  const auto& answers = folder.manifest.answers;
  const auto is_known = [&](const auto& each) {
    return folders::is_answer_for(each, request.params, request.seed);
  };
  if (std::ranges::any_of(answers, is_known)) return request;
  request.params = answers.back().point.params;
  request.seed = answers.back().point.seed;
  return request;
}

/// The sizes are prime, so that no block divides them and a missing guard shows; and not square, so that a
/// wrong pitch does.
Request small(const Experiment& built, const Request& request, const std::string& variant) {
  if (built.folder && built.folder->is_for_students()) return with_stored_answer(*built.folder, request);
  Request cut = shrunk(built, request, variant, most_items);
  if (built.folder || cut.params.at("size") == request.params.at("size")) return cut;
  cut.params["size"] =
      built.spec.parameter("size").kind == ParameterKind::area ? Size{101, 67} : Size{10'007};
  try {
    const VariantLaunch legal(built, cut, variant);
  } catch (const Refusal&) {
    if (cut.params.contains("grid")) cut.params["grid"] = "auto";  // the user's was for another shape
  }
  return cut;
}

}  // namespace

Message EditCheck::message() const {
  if (untraced) return say("edit-untraced", "It was not traced. {cause}", {{"cause", *untraced}});
  if (has_fault()) {
    const simulator::Finding& first = check.summary.findings.front();
    return say("edit-fault", "{finding}",
               {{"finding", simulator::describe(first)}, {"kind", first.kind}, {"line", first.line}});
  }
  const NamedArgument size{"size", format_value(params.at("size"))};
  if (check.mismatch) {
    return check.mismatch->inside("Traced at size {size}, {message}", {size});
  }
  if (!check.summary.complete) return say("edit-stopped", "The trace was stopped.");
  return say(
      "edit-right",
      is_smaller
          ? "Traced at the smaller size {size}, it gives the right answer, with no fault. At full size, "
            "only its first and last blocks were checked."
          : "Traced at size {size}, it gives the right answer, with no fault.",
      {size});
}

EditCheck trace_edit(const Experiment& built, const Request& request, const std::stop_token& stop,
                     const std::string& variant) {
  EditCheck checked{request.params};
  try {
    const Request cut = small(built, request, variant);
    checked.params = cut.params;
    checked.is_smaller = cut != request;
    const VariantLaunch whole(built, cut, variant);
    whole.check_length();
    checked.check = check(whole, {.step_limit = endless_steps, .stop = stop});
    if (!checked.is_smaller || !checked.check.summary.complete) return checked;
    // An index may go wrong only at full size, as one in a float or an int does. A long block is no fault
    // there.
    auto found = check_within(VariantLaunch(built, request, variant), at_full_size, stop).summary.findings;
    std::erase_if(found, [](const simulator::Finding& finding) { return finding.kind == "step-limit"; });
    simulator::add_new(checked.check.summary.findings, found);
  } catch (const Refusal& refusal) {
    checked.untraced = refusal.message();
  }
  return checked;
}

}  // namespace warpglass::explain
