// Traces the whole launch of each of an experiment's teaching kernels.
#include <algorithm>

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/long_trace.hpp"
#include "cli/trace_output.hpp"
#include "explain/check.hpp"
#include "explain/variant_launch.hpp"

namespace warpglass::cli {
namespace {

std::vector<explain::VariantLaunch> subjects_of(const Catalogue& catalogue, const RunFlags& flags) {
  const Experiment& experiment = catalogue.named(flags.experiment);
  const Request request = resolve(experiment.spec, flags.options());
  if (flags.backend() || !request.sweeps.empty())
    throw Refusal(
        say("one-local-trace", "A trace is of one launch, on this computer: leave out --on and --sweep."));

  const auto traceable = teaching_variants(experiment.spec);
  std::vector<explain::VariantLaunch> subjects;
  for (const auto& id : request.variants) {
    const bool named = !flags.variants.empty();
    if (named || std::ranges::count(traceable, &experiment.spec.variant(id)) > 0)
      subjects.emplace_back(experiment, request, id);
  }
  if (subjects.empty()) {
    throw Refusal(say("nothing-to-trace", "{experiment} has no teaching kernel to trace.",
                      {{"experiment", experiment.spec.id}}));
  }
  return subjects;
}

TraceScope scope_of(const explain::VariantLaunch& subject, bool interrupted) {
  TraceScope scope{.interrupted = interrupted};
  for (const KernelCall& call : subject.calls()) scope.blocks += call.launch.value().grid.product();
  return scope;
}

Status status_of(const explain::VariantLaunch& subject, const explain::Check& check,
                 const TraceScope& scope) {
  if (check.passed()) return subject.verify ? Status::verified : Status::unverified;
  return scope.interrupted && check.summary.findings.empty() ? Status::skipped : Status::wrong;
}

Json encode_check(const explain::VariantLaunch& subject, const explain::Check& check,
                  const TraceScope& scope) {
  Json json = encode_trace(subject.call().name, check.summary, scope);
  json["variant"] = subject.variant().id;
  json["status"] = to_string(status_of(subject, check, scope));
  if (check.mismatch) json["reason"] = encode(*check.mismatch);
  return json;
}

void append_rows(Table& all, const std::string& variant, const Table& sites) {
  all.headings = sites.headings;
  all.headings.insert(all.headings.begin(), "variant");
  for (auto row : sites.rows) {
    row.insert(row.begin(), variant);
    all.rows.push_back(std::move(row));
  }
}

}  // namespace

int trace_experiment(const RunFlags& flags, const std::string& threads, Format format) {
  const LongTrace long_trace(threads);
  Json json = Json::array();
  Table csv;
  bool passed = true;
  const Catalogue catalogue = standard_catalogue();
  for (const explain::VariantLaunch& subject : subjects_of(catalogue, flags)) {
    const std::string& variant = subject.variant().id;
    subject.check_length();
    show_progress("Tracing " + variant);
    const explain::Check check = explain::check(subject, long_trace.with({}, "Tracing " + variant));
    const TraceScope scope = scope_of(subject, long_trace.interrupted());
    show_progress({});
    passed = passed && check.passed();
    json.push_back(encode_check(subject, check, scope));
    append_rows(csv, variant, sites_as_data(check.summary.tally));
    if (format == Format::table) {
      print((json.size() > 1 ? "\n" : "") + variant + ": " + to_string(status_of(subject, check, scope)) +
            "\n");
      print_sites(subject.call().name, check.summary);
    }
    print_findings(check.summary, scope, format);
    if (!subject.verify)
      tell(variant + ": this copy of the folder has right answers only at its tests' settings.");
    if (check.mismatch) tell(variant + ": " + check.mismatch->text);
    if (scope.interrupted) break;
  }
  if (format == Format::json) print(dump(json) + "\n");
  if (format == Format::csv) print(csv, format);
  return passed ? exit_fine : exit_fault;
}

}  // namespace warpglass::cli
