#include "gui/state/edit_checker.hpp"

#include <algorithm>
#include <functional>

#include "backends/predicted_run.hpp"
#include "cuda/nvrtc.hpp"
#include "experiments/edits.hpp"
#include "explain/edit_check.hpp"
#include "explain/prediction.hpp"
#include "explain/variant_launch.hpp"
#include "gui/state/user_program.hpp"
#include "gui/translation/file_names.hpp"
#include "gui/translation/text.hpp"
#include "model/units.hpp"
#include "report/causes.hpp"
#include "simulator/finding.hpp"
#include "tasks/judge.hpp"

namespace warpglass::gui {
namespace {

/// An error takes the place of the line's counts, which keeps the margin narrow.
void markLine(EditReport& report, int line, const QString& tag, const QString& words, bool isError) {
  LineMark& mark = report.marks[line];
  if (isError || mark.tags.empty()) mark.tags = {{tag, isError}};
  mark.details << words;
  mark.isFaulty = mark.isFaulty || isError;
}

void addEditRemark(EditReport& report, int line, const QString& tag, const QString& words, bool isError) {
  report.remarks.push_back({line, words, isError});
  if (line > 0) markLine(report, line, tag, words, isError);
}

void addDiagnostics(EditReport& report, const std::vector<compiler::Diagnostic>& diagnostics) {
  for (const compiler::Diagnostic& each : diagnostics) {
    const QString kind = each.is_error ? Words::tr("error") : Words::tr("warning");
    const QString words =
        each.line > 0 ? Words::tr("Line %1, %2: %3").arg(QString::number(each.line), kind, toQt(each.message))
                      : toQt(each.message);
    addEditRemark(report, each.line, kind, words, each.is_error);
  }
}

LineMarks marksForEditor(explain::LineCosts costs) {
  costs.findings.clear();
  LineMarks marks = lineMarks(costs);
  // The pane is narrow, so a line keeps one tag: one that warns, if it has any. Its tooltip has the rest.
  for (auto& entry : marks) {
    std::stable_partition(entry.second.tags.begin(), entry.second.tags.end(),
                          std::mem_fn(&LineMark::Tag::warns));
    entry.second.tags.resize(1);
  }
  return marks;
}

void addCheck(EditReport& report, const explain::EditCheck& checked) {
  for (const simulator::Finding& finding : checked.check.summary.findings)
    addEditRemark(report, finding.line, phrase(finding.kind), toQt(simulator::describe(finding)), true);
  const QString words = toQt(checked.message());
  if (checked.has_fault()) {
    report.status = Words::tr("The tracer found a fault.");
  } else if (checked.untraced) {
    report.status = words;
  } else {
    report.status = (checked.passed() ? Words::tr("Right. %1") : Words::tr("Wrong. %1")).arg(words);
  }
  report.tone = checked.passed() ? "" : "error";
}

/// The task's own settings decide, whatever the form says.
void addOutcomes(EditReport& report, const tasks::Judge& judge, const std::string& source,
                 const std::stop_token& stop) {
  const std::vector<tasks::Outcome> outcomes = judge.attempt(source, {}, stop);
  for (std::size_t index = 0; index < outcomes.size(); ++index) {
    const tasks::Outcome& outcome = outcomes[index];
    report.tests.push_back(
        {phrase(judge.task().tests[index].name), outcome.passed, toQt(outcome.message), outcome.line});
    if (outcome.line > 0 && !report.marks[outcome.line].isFaulty)
      markLine(report, outcome.line, Words::tr("fault"), toQt(outcome.message), true);
  }
  // A fault that a test shows need not be listed twice.
  std::erase_if(report.remarks, [&](const EditReport::Remark& remark) {
    return std::ranges::count(report.tests, remark.words, &EditReport::Test::words) > 0;
  });
  const auto passed = std::ranges::count_if(outcomes, &tasks::Outcome::passed);
  const bool isSolved = passed == std::ssize(outcomes);
  report.status = isSolved
                      ? (judge.folder().is_for_students()
                             ? Words::tr("Solved, as far as these tests go. The grader may have more.")
                             : Words::tr("Solved. It passes every test."))
                      : Words::tr("Not solved yet. Tests passed: %1 of %2.").arg(passed).arg(outcomes.size());
  report.tone = isSolved ? "solved" : "error";
}

QString verdictOn(const explain::Check& check, const explain::LaunchSetup& setup, bool guessed) {
  const std::size_t faults = check.summary.findings.size();
  if (guessed) {
    return faults == 0
               ? Words::tr("These values are guesses, so finding nothing proves nothing. Enter your own.")
               : Words::tr(
                     "These values are guesses, so the kernel may be right with your own. Possible faults:");
  }
  if (faults > 0)
    return faults == 1 ? Words::tr("Found a fault:") : Words::tr("Found %1 faults:").arg(faults);
  const bool whole = check.summary.complete && check.chosen_blocks == setup.launch().grid.product();
  return whole ? Words::tr("No fault found.") : Words::tr("No fault found in that part.");
}

QString predictionFor(const explain::LaunchSetup& setup, const CardProfile& card,
                      const std::stop_token& stop) {
  Analysis analysis;
  if (const auto why = failure_of([&] { analysis = explain::predict(setup, card, stop).analysis; }))
    return Words::tr("Its time cannot be predicted. %1").arg(toQt(*why));
  return Words::tr("Predicted for the %1: ≈ %2 (%3 to %4), bound by %5.")
      .arg(toQt(card.gpu.short_name()), toQt(format_seconds(analysis.seconds)),
           toQt(format_seconds(analysis.low)), toQt(format_seconds(analysis.high)),
           phrase(bound_of(analysis)));
}

QString printedBy(const simulator::Summary& summary) {
  constexpr std::size_t mostBytes = 1 << 16;
  const QString printed = toQt(std::string_view(summary.output).substr(0, mostBytes));
  return summary.output_cut || summary.output.size() > mostBytes
             ? printed + Words::tr("\nThe rest is left out.")
             : printed;
}

}  // namespace

void checkEdit(const Experiment& experiment, const Request& request, const folders::Folder* task,
               const std::optional<CardProfile>& card, const std::stop_token& stop,
               const std::function<void(const EditReport&)>& tell) {
  EditReport report;
  const auto failure = failure_of([&] {
    const CardProfile& target = card ? *card : usual_card();
    const edits::Built built = edits::build(experiment, request, target.gpu.architecture());
    if (stop.stop_requested()) return;
    if (!built.experiment) {
      addDiagnostics(report, built.diagnostics);
      throw Refusal(say("edit-not-compiled", "The edit does not compile, so it is not traced."));
    }
    report.built = std::make_shared<const Experiment>(*built.experiment);
    report.status = Words::tr("Tracing…");
    // A failure is dropped: the check meets it again, and reports it.
    std::optional<explain::VariantLaunch> launch;
    failure_of([&] {
      report.predicted =
          predictionFor(launch.emplace(*report.built, request, edits::edited_id), target, stop);
    });
    tell(report);
    if (launch) failure_of([&] { report.marks = marksForEditor(explain::trace_lines(*launch, stop)); });
    addDiagnostics(report, built.diagnostics);
    addCheck(report, explain::trace_edit(*report.built, request, stop));
    if (task != nullptr && !stop.stop_requested())
      addOutcomes(report, {*task, experiment}, request.edit.value().source, stop);
  });
  if (failure) {
    if (!report.built) report.problem = failure;
    report.status = toQt(*failure);
    report.tone = "error";
  }
  report.isFinal = true;
  tell(report);
}

void warmUpCompiler() {
  // A failure is dropped: the first edit meets it again, and reports it.
  failure_of([] {
    cuda::compile({.text = "__global__ void warm() {}",
                   .file = "warm.cu",
                   .architecture = usual_card().gpu.architecture()});
  });
}

EditReport reportOn(const compiler::CudaFile& file) {
  EditReport report{.problem = file.failure, .tone = "error", .isFinal = true};
  if (!file.failure) {
    report.problem = file.unused_templates.empty() ? say("no-kernel", "The file has no __global__ function.")
                                                   : say("no-kernel",
                                                         "Nothing launches the file's templates. Name one "
                                                         "with its arguments, on the Arguments tab.");
  }
  report.status = toQt(report.problem.value());
  addDiagnostics(report, file.diagnostics);
  return report;
}

EditReport reportOn(const UserProgram& program, const explain::LineCosts& costs) {
  const ProgramReport& ran = program.report();
  const bool isFine = program.isRunning() || ran.passed();
  EditReport report{.status = toQt(program.status()), .tone = isFine ? "" : "error", .isFinal = true};
  report.marks = marksForEditor(costs);
  if (program.isRunning()) report.status = Words::tr("Running on a simulated GPU…");
  const auto add = [&](const Remark& remark, bool isFault) {
    const std::filesystem::path file = remark.place.file;
    const bool inEditor = file == program.file().lexically_normal();
    const QString where = inEditor ? Words::tr("Line %1").arg(remark.place.line)
                                   : fromPath(file.filename()) + ':' + QString::number(remark.place.line);
    const QString words = toQt(remark.message);
    const bool isPlaced = remark.place.line == 0 || (inEditor && remark.message.args.contains("line"));
    addEditRemark(report, inEditor ? remark.place.line : 0,
                  isFault ? phrase(remark.kind) : Words::tr("advice"),
                  isPlaced ? words : Words::tr("%1: %2").arg(where, words), isFault);
  };
  for (const Remark& finding : ran.findings) add(finding, true);
  for (const Remark& advice : ran.advice) add(advice, false);
  addDiagnostics(report, program.built().diagnostics);
  return report;
}

EditReport checkLaunch(const compiler::CudaFile& file, const compiler::FileKernel& kernel,
                       const explain::LaunchForm& form, const explain::LaunchSetup& setup,
                       const std::optional<CardProfile>& card, const std::stop_token& stop) {
  explain::Check check = explain::check_within(setup, {}, stop);
  auto& findings = check.summary.findings;
  form.qualify(findings);
  EditReport report{.isFinal = true, .hasFault = !findings.empty(), .printed = printedBy(check.summary)};
  report.status =
      toQt(explain::extent_of(check, setup.launch(), {})) + ' ' + verdictOn(check, setup, form.is_guess);
  report.tone = std::ranges::all_of(findings, &simulator::Finding::guessed) ? "" : "error";

  // The time of a launch that was only guessed would be a guess too.
  if (!form.is_guess) report.predicted = predictionFor(setup, card ? *card : usual_card(), stop);
  // The editor has the file's own text, in which the lines of a header's kernel do not count.
  const bool inEditor = kernel.source == file.source;
  if (inEditor) report.marks = marksForEditor(explain::trace_lines(setup, stop));
  for (const simulator::Finding& finding : findings)
    addEditRemark(report, inEditor ? finding.line : 0, phrase(finding.kind), toQt(form.describe(finding)),
                  !finding.guessed);
  if (!inEditor)
    addEditRemark(report, 0, {},
                  Words::tr("This kernel's lines are those of %1, on the Source tab.")
                      .arg(fromPath(kernel.file.filename())),
                  false);
  QStringList unset;
  for (const ptx::GlobalVariable& each : setup.launches.front().kernel->program.variables) {
    if (each.declaration.space == "const" && each.declaration.values.empty())
      unset << toQt(ptx::source_name(each.declaration.name));
  }
  if (!unset.isEmpty())
    addEditRemark(
        report, 0, {},
        Words::tr("Host code is never run, so this constant memory holds zeros: %1.").arg(unset.join(", ")),
        false);
  addDiagnostics(report, file.diagnostics);
  return report;
}

}  // namespace warpglass::gui
