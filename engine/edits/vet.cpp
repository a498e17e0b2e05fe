#include "edits/vet.hpp"

#include "edits/edited.hpp"
#include "simulator/finding.hpp"

namespace warpglass::edits {
namespace {

constexpr Count most_items = 12'000;
constexpr Count endless_steps = 1'000'000;
constexpr Count glance_steps = 50'000;

/// The sizes are prime, so that no block divides them and a missing guard shows; and not square, so that a
/// wrong pitch does.
Request small(const Experiment& built, const Request& request) {
  Request cut = warps::shrunk(built, request, edited_id, most_items);
  if (cut.params.at("size") == request.params.at("size")) return cut;
  cut.params["size"] =
      built.spec.parameter("size").kind == ParameterKind::area ? Size{101, 67} : Size{10'007};
  try {
    const warps::Subject legal(built, cut, edited_id);
  } catch (const Refusal&) {
    if (cut.params.contains("grid")) cut.params["grid"] = "auto";  // the user's was for another shape
  }
  return cut;
}

/// An index may go wrong only at full size, as one in a float or an int does.
void glance_at_full_size(const warps::Subject& full, std::vector<simulator::Finding>& findings,
                         const std::stop_token& stop) {
  for (const Count block : {Count{0}, full.launch().grid.product() - 1}) {
    auto found =
        warps::Session(full).run({.blocks = {block}, .step_limit = glance_steps, .stop = stop}).findings;
    std::erase_if(found, [](const simulator::Finding& finding) { return finding.kind == "step-limit"; });
    simulator::add_new(findings, found);
  }
}

}  // namespace

Message Vetting::message() const {
  if (untraced) return say("edit-untraced", "It was not traced. {cause}", {{"cause", untraced->text}});
  if (has_fault()) {
    const simulator::Finding& first = check.summary.findings.front();
    return say("edit-fault", "{finding}",
               {{"finding", simulator::describe(first)}, {"kind", first.kind}, {"line", first.line}});
  }
  const NamedArgument size{"size", format_value(params.at("size"))};
  if (check.mismatch) {
    Message wrong = *check.mismatch;
    wrong.text =
        say("edit-wrong", "Traced at size {size}, {mismatch}", {size, {"mismatch", wrong.text}}).text;
    return wrong;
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

Vetting vet(const Experiment& built, const Request& request, const std::stop_token& stop) {
  Vetting vetting{request.params};
  try {
    const Request cut = small(built, request);
    vetting.params = cut.params;
    vetting.is_smaller = cut != request;
    vetting.check = warps::check({built, cut, edited_id}, {.step_limit = endless_steps, .stop = stop});
    if (vetting.is_smaller && vetting.check.summary.complete)
      glance_at_full_size({built, request, edited_id}, vetting.check.summary.findings, stop);
  } catch (const Refusal& refusal) {
    vetting.untraced = refusal.message();
  }
  return vetting;
}

}  // namespace warpglass::edits
