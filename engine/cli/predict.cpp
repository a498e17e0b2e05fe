// The commands of the timing model: predict and explain.
#include "backends/predicted_run.hpp"
#include "cli/commands.hpp"
#include "cli/kernel_input.hpp"
#include "explain/check.hpp"
#include "explain/prediction.hpp"
#include "model/files.hpp"
#include "model/results_file.hpp"
#include "model/text.hpp"
#include "model/units.hpp"
#include "report/causes.hpp"

namespace warpglass::cli {
namespace {

Table units_table(const Analysis& analysis, const explain::LaunchSetup& setup, Format format) {
  Table table{format == Format::csv
                  ? std::vector<std::string>{"unit", "seconds", "line", "source"}
                  : std::vector<std::string>{"Unit", "Would need", "Costliest line", "Source"}};
  for (const auto& [unit, seconds] : analysis.units) {
    const int line = analysis.costliest_line(unit);
    table.rows.push_back({format == Format::csv ? info(unit).id : info(unit).label,
                          Cell(format == Format::csv ? dump(seconds) : format_seconds(seconds), seconds),
                          line > 0 ? Cell(std::to_string(line), line) : Cell(), excerpt(setup.line(line))});
  }
  if (format != Format::csv) return table;
  for (const auto& [name, seconds] :
       {std::pair("predicted", analysis.seconds), {"low", analysis.low}, {"high", analysis.high}})
    table.rows.push_back({name, Cell(dump(seconds), seconds), Cell(), Cell()});
  return table;
}

}  // namespace

int predict_kernel(const TraceArguments& arguments, const std::string& gpu, Format format) {
  const CardProfile card = gpu.empty() ? usual_card() : find_card(gpu, "gpu");
  const compiler::CudaFile opened = open_with_kernel(arguments, card.gpu.architecture());
  const compiler::FileKernel& kernel = opened.find(opened.wanted.empty() ? arguments.kernel : opened.wanted);
  const explain::LaunchForm form = form_for(arguments, explain::guess_form(opened, kernel));
  const explain::LaunchSetup setup =
      explain::setup_of(opened, kernel, form, form.is_guess ? form.arguments() : arguments.values);

  // A kernel with a fault may take any time on a GPU, so a quick look for one comes with the prediction.
  auto findings = explain::check_within(setup, {.instructions = 100'000, .blocks = 2}).summary.findings;
  std::erase_if(findings, [](const simulator::Finding& finding) { return finding.kind == "step-limit"; });
  for (const simulator::Finding& finding : findings)
    tell(form.describe(finding).inside("A trace finds a fault, which the prediction ignores. {message}"));

  const timing::Prediction prediction = explain::predict(setup, card);
  const Analysis& analysis = prediction.analysis;
  const Message verdict = verdict_of(analysis, std::nullopt);
  if (format == Format::json) {
    Json json{{"origin", to_string(Origin::predicted)}, {"gpu", card.gpu.name}, {"kernel", kernel.name}};
    json.update(encode(analysis));
    json.update(encode(prediction.filling.occupancy));
    json["verdict"] = encode(verdict);
    print(dump(json) + "\n");
    return exit_fine;
  }
  if (format == Format::table) {
    const Message sentence = say("prediction",
                                 "Predicted for the {gpu}, with a cold L2: {kernel} takes about "
                                 "{time:seconds} ({low:seconds} to {high:seconds}).",
                                 {{"gpu", card.gpu.short_name()},
                                  {"kernel", kernel.name},
                                  {"time", analysis.seconds},
                                  {"low", analysis.low},
                                  {"high", analysis.high}});
    print(printable(sentence.text) + "\n" + verdict.text + "\n\n");
  }
  print(units_table(analysis, setup, format), format);
  return exit_fine;
}

int explain_file(const std::string& file, const std::string& gpu, const std::string& out) {
  check_distinct({file, gpu}, {out});
  check_writable(out);
  const CardProfile card = find_card(gpu, "gpu");
  const Catalogue catalogue = standard_catalogue();
  std::vector<Results> runs = load_runs(file);
  for (const Results& run : runs) {
    catalogue.find(run.start.request.experiment);
    const std::string measured_on = run.start.machine.gpu.value_or(GpuInfo{.name = "CPU"}).name;
    if (measured_on == card.gpu.name) continue;
    throw Refusal(say("other-card", "These results are of the {theirs}, and that profile is of the {ours}.",
                      {{"theirs", measured_on}, {"ours", card.gpu.name}})
                      .about("gpu"));
  }
  std::string text;
  for (Results& run : runs) {
    show_progress(std::to_string(&run - runs.data() + 1) + "/" + std::to_string(runs.size()) + " " +
                  run.start.request.experiment);
    run.start.machine.profile = card;
    explain_results(run, catalogue.find(run.start.request.experiment), card, {});
    text += write_results(run);
  }
  show_progress("");
  write_file(out, text);
  return exit_fine;
}

}  // namespace warpglass::cli
