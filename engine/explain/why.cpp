#include "explain/why.hpp"

#include <algorithm>
#include <set>

#include "compiler/kernel_excerpt.hpp"
#include "explain/prediction.hpp"
#include "model/text.hpp"

namespace warpglass::explain {
namespace {

std::vector<std::string> statements_of(const LaunchSetup& setup) {
  const std::string name = setup.kernel_name.substr(0, setup.kernel_name.find('<'));
  std::vector<std::string> statements;
  for (const std::string& line : split(compiler::kernel_excerpt(setup.source, {name}), "\n")) {
    const std::string code(trim(std::string_view(line).substr(0, line.find("//"))));
    // Two kernels always differ in their names.
    if (code.size() > 1 && code.find("__global__") == std::string::npos) statements.push_back(code);
  }
  return statements;
}

Message bound_sentence(const PredictedKernel& kernel) {
  const Unit unit = kernel.analysis.unit();
  const char* bound = unit == Unit::l1 || unit == Unit::l2 ? info(unit).label : bound_of(kernel.analysis);
  return evidence_of(kernel.analysis)
      .inside("“{name}” is bound by {bound}: {message}",
              {{"name", label_words(kernel.label)}, {"bound", bound}});
}

Message contrast_sentence(const std::vector<PredictedKernel>& kernels, const Contrast& found) {
  if (found.result.verdict == Verdict::same) {
    return say("why-same",
               found.is_measured ? "“{first}” and “{second}” take about the same time"
                                 : "“{first}” and “{second}” should take about the same time",
               {{"first", label_words(kernels[0].label)}, {"second", label_words(kernels[1].label)}});
  }
  const Message gain =
      say("why-faster",
          found.is_measured ? "“{name}” is {ratio:ratio} faster"
                            : "“{name}” should be about {ratio:ratio} faster",
          {{"name", label_words(kernels[found.faster].label)}, {"ratio", found.result.ratio}});
  return found.cause ? gain.inside("{message}, because {cause}", {{"cause", found.cause->sentence}})
                     : gain.inside("{message}, and the model finds no single cause");
}

}  // namespace

PredictedKernel predict_kernel(const LaunchSetup& setup, const CardProfile& card,
                               const std::stop_token& stop) {
  timing::Prediction prediction = predict(setup, card, stop);
  PredictedKernel kernel{.variant = setup.variant_id,
                         .label = setup.label,
                         .kernel = setup.kernel_name,
                         .hash = setup.hash,
                         .launch = setup.launch(),
                         .launches = setup.launches.size() * static_cast<std::size_t>(setup.repeats),
                         .analysis = std::move(prediction.analysis),
                         .filling = std::move(prediction.filling),
                         .statements = statements_of(setup)};
  for (const LineTime& each : kernel.analysis.lines) kernel.lines[each.line];
  for (const timing::Issue& each : kernel.filling.issues) kernel.lines[each.line];
  for (auto& [number, text] : kernel.lines) text = setup.line(number);
  return kernel;
}

std::vector<std::string> statements_only_in(const PredictedKernel& one, const PredictedKernel& other) {
  std::multiset<std::string> unmatched(other.statements.begin(), other.statements.end());
  std::vector<std::string> own;
  for (const std::string& statement : one.statements) {
    if (!unmatched.extract(statement)) own.push_back(statement);
  }
  return own;
}

Contrast contrast(const std::vector<PredictedKernel>& kernels, const MeasuredTimes& measured,
                  const std::optional<Message>& name) {
  Contrast found{.is_measured = measured.size() == 2 && measured[0] && measured[1]};
  const auto time_of = [&](std::size_t index) {
    const Analysis& analysis = kernels.at(index).analysis;
    const Stats predicted{analysis.seconds, analysis.low, analysis.high, 0, true};
    return found.is_measured ? measured[index].value() : predicted;
  };
  found.faster = time_of(1).median < time_of(0).median ? 1 : 0;
  found.result = compare(time_of(found.faster), time_of(1 - found.faster));
  if (found.result.verdict == Verdict::same) return found;
  const PredictedKernel& faster = kernels[found.faster];
  found.cause = cause_of_gain(faster.analysis, kernels[1 - found.faster].analysis,
                              name.value_or(clause("“{name}”", {{"name", label_words(faster.label)}})));
  return found;
}

Headline why_headline(const std::vector<PredictedKernel>& kernels, const MeasuredTimes& measured) {
  if (kernels.size() == 1) return {bound_sentence(kernels.front()), {}};
  Headline story{contrast_sentence(kernels, contrast(kernels, measured, clause("it"))), {}};
  for (const PredictedKernel& kernel : kernels)
    story.details.push_back(bound_sentence(kernel).inside("{message}."));
  return story;
}

}  // namespace warpglass::explain
