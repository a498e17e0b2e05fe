#include "gui/edit/edit_checker.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "cuda/nvrtc.hpp"
#include "edits/edited.hpp"
#include "edits/exercises.hpp"
#include "gui/language/text.hpp"
#include "gui/pages/line_marks.hpp"
#include "gui/run/failure.hpp"
#include "simulator/finding.hpp"

namespace warpglass::gui {
namespace {

/// An error takes the place of the line's counts, which keeps the margin narrow.
void addEditRemark(EditReport& report, int line, const QString& tag, const QString& words, bool isError) {
  report.remarks.push_back({line, words, isError});
  if (line <= 0) return;
  LineMark& mark = report.marks[line];
  if (isError || mark.tags.empty()) mark.tags = {{tag, isError}};
  mark.details << words;
  mark.isFaulty = mark.isFaulty || isError;
}

void addDiagnostics(EditReport& report, const std::vector<cuda::Diagnostic>& diagnostics) {
  for (const cuda::Diagnostic& each : diagnostics) {
    const QString kind = each.is_error ? EditChecker::tr("error") : EditChecker::tr("warning");
    const QString words =
        each.line > 0
            ? EditChecker::tr("Line %1, %2: %3").arg(QString::number(each.line), kind, phrase(each.text))
            : phrase(each.text);
    addEditRemark(report, each.line, kind, words, each.is_error);
  }
}

LineMarks costsOfEdit(const Experiment& built, const Request& request, const std::stop_token& stop) {
  warps::LineCosts costs;
  // A failure is dropped: the vetting meets it again, and reports it.
  failureOf([&] { costs = warps::trace_lines({built, request, edits::edited_id}, stop); });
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

void addVetting(EditReport& report, const edits::Vetting& vetting) {
  for (const simulator::Finding& finding : vetting.check.summary.findings)
    addEditRemark(report, finding.line, phrase(finding.kind), phrase(simulator::describe(finding)), true);
  const QString words = toQt(vetting.message());
  if (vetting.has_fault()) {
    report.status = EditChecker::tr("The tracer found a fault.");
  } else if (vetting.untraced) {
    report.status = words;
  } else {
    report.status =
        (vetting.passed() ? EditChecker::tr("Right. %1") : EditChecker::tr("Wrong. %1")).arg(words);
  }
  report.tone = vetting.passed() ? "" : "error";
}

void addJudgement(EditReport& report, const Experiment& experiment, const Request& request,
                  const edits::Exercise& exercise, const std::stop_token& stop) {
  Request own = resolve(experiment.spec, exercise.options);
  own.edit = request.edit;
  // Other settings may need another instance of a template.
  const edits::Judgement judgement = edits::judge(
      exercise,
      own.params == request.params ? *report.built : edits::experiment_of(edits::build(experiment, own)),
      stop);
  const QString words = toQt(judgement.message);
  const bool isListed = std::ranges::count(report.remarks, words, &EditReport::Remark::words) > 0;
  report.status =
      judgement.solved ? words : EditChecker::tr("Not solved yet. %1").arg(isListed ? report.status : words);
  report.tone = judgement.solved ? "solved" : "error";
}

void checkEdit(const Experiment& experiment, const Request& request, const std::string& exercise,
               const std::stop_token& stop, const std::function<void(const EditReport&)>& tell) {
  EditReport report;
  const auto failure = failureOf([&] {
    const edits::Built built = edits::build(experiment, request);
    if (stop.stop_requested()) return;
    if (!built.experiment) {
      addDiagnostics(report, built.diagnostics);
      throw Refusal(say("edit-not-compiled", "The edit does not compile, so it is not traced."));
    }
    report.built = std::make_shared<const Experiment>(*built.experiment);
    report.status = EditChecker::tr("Tracing…");
    tell(report);
    report.marks = costsOfEdit(*report.built, request, stop);
    addDiagnostics(report, built.diagnostics);
    addVetting(report, edits::vet(*report.built, request, stop));
    if (const auto attempted = edits::find_exercise(exercise); attempted && !stop.stop_requested())
      addJudgement(report, experiment, request, *attempted, stop);
  });
  if (failure) {
    if (!report.built) report.problem = failure;
    report.status = toQt(*failure);
    report.tone = "error";
  }
  report.isFinal = true;
  tell(report);
}

}  // namespace

EditChecker::EditChecker() {
  worker_.setMaxThreadCount(1);
}

EditChecker::~EditChecker() {
  drop();
  worker_.waitForDone();
}

void EditChecker::warmUp() {
  if (std::exchange(isWarm_, true)) return;
  // A failure is dropped: the first edit meets it again, and reports it.
  worker_.start(
      [] { failureOf([] { cuda::compile({.text = "__global__ void warm() {}", .file = "warm.cu"}); }); });
}

void EditChecker::check(const Experiment& experiment, const Request& request, const std::string& exercise) {
  drop();
  isWarm_ = true;
  worker_.start([this, experiment, request, exercise, stop = wanted_.get_token()] {
    if (stop.stop_requested()) return;
    checkEdit(experiment, request, exercise, stop, [&](const EditReport& report) {
      QMetaObject::invokeMethod(this, [this, report, stop] {
        if (!stop.stop_requested()) emit reported(report);
      });
    });
  });
}

void EditChecker::drop() {
  wanted_.request_stop();
  wanted_ = std::stop_source();
}

}  // namespace warpglass::gui
