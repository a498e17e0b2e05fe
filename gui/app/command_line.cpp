#include "gui/app/command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "gui/translation/text.hpp"
#include "model/events.hpp"
#include "model/names.hpp"

namespace warpglass::gui {

void CommandLine::dress(Figure& figure) const {
  figure.presenting = style.empty() || match_name(style, {"slide", "page"}, "style") == 0;
  if (!axes.empty())
    figure.axes = static_cast<Axes>(match_name(axes, {"automatic", "linear", "log"}, "axes"));
  figure.title = toQt(title);
  figure.allBars = allBars;
  figure.leastBytes = leastBytes;
  figure.carriesSource = withSource;
}

std::vector<std::string> CommandLine::inputFiles() const {
  std::vector<std::string> inputs = run.input_files();
  inputs.insert(inputs.end(), files.begin(), files.end());
  inputs.push_back(handout);
  return inputs;
}

std::vector<std::string> CommandLine::outputFiles() const {
  std::vector<std::string> outputs = exports;
  outputs.push_back(out);
  return outputs;
}

std::variant<CommandLine, int> parseCommandLine(int argc, char** argv) {
  CommandLine line;
  CLI::App app("Runs GPU experiments, and shows how fast they were and why.", "warpglass");
  app.footer(
      "Examples:\n"
      "  warpglass                                   open the window\n"
      "  warpglass --run matrix-add --size 1043x1041 --export chart.png\n"
      "  warpglass --present tour                    teach the first tour\n"
      "  warpglass --handout tour --answers --export tour.pdf\n"
      "  warpglass --on recorded:h200                open it on a recording\n"
      "  warpglass --run vector-add --sweep size=1K..64M --export sweep.png\n"
      "  warpglass --run matrix-add --view launch-map --export map.png\n"
      "  warpglass --run aos-vs-soa --view warps --export warps.png\n"
      "  warpglass results.jsonl --metric kernel --export chart.svg --export times.csv\n\n"
      "Exit status: 0 fine; 1 a wrong result or a failed run; 2 a refused request.");
  app.set_version_flag("--version", "warpglass " + version());

  CLI::Option* files = app.add_option("results", line.files,
                                      "Results or exported charts to open; several of one experiment are "
                                      "compared. Or a .cu file, or a lesson")
                           ->type_name("FILE");
  CLI::Option* run =
      app.add_option("--run", line.run.experiment, "Run this experiment (warpglass-cli list names them)")
          ->type_name("EXPERIMENT")
          ->excludes(files);
  line.run.declare(app);
  line.run.declare_edit(app);
  for (const char* name : {"--preset", "--size", "--block", "--grid", "--memory", "--variant", "--set",
                           "--sweep", "--seed", "--source"}) {
    if (CLI::Option* option = app.get_option_no_throw(name)) option->needs(run);
  }

  app.add_option(
         "--view", line.view,
         "times, sweep, launch-map, timeline, roofline, why, warps, sharing, coverage or multiprocessors; by "
         "default, what suits the results")
      ->type_name("VIEW");
  app.add_option("--metric", line.metric,
                 "end-to-end, kernel or bandwidth; by default, what suits the results")
      ->type_name("METRIC");
  app.add_option("--theme", line.theme, "light, dark, high-contrast or system, which is light for --export")
      ->type_name("THEME");
  app.add_option("--language", line.language, "en, zh_CN or system, for the window and its charts")
      ->type_name("LANGUAGE");
  CLI::Option* exports = app.add_option("--export", line.exports,
                                        "Write a .png, .svg, .pdf or .csv, and open no window; repeatable")
                             ->type_name("FILE")
                             ->allow_extra_args(false);
  app.add_option("--export-size", line.exportSize, "Of exported charts; 1920x1080 unless given")
      ->type_name("WxH");
  app.add_option("--style", line.style,
                 "slide, with large type, unless given; or page, with all the small print")
      ->type_name("STYLE")
      ->needs(exports);
  CLI::Option* title = app.add_option("--title", line.title, "Your own title for the chart")
                           ->type_name("TEXT")
                           ->needs(exports);
  app.add_flag("--all-bars", line.allBars, "Show every variant in Times, and not only the main ones")
      ->needs(exports);
  app.add_flag("--least-bytes", line.leastBytes,
               "Place kernels on the roofline by the least bytes that the work needs")
      ->needs(exports);
  app.add_option("--axes", line.axes, "Of a sweep: automatic, linear or log")
      ->type_name("AXES")
      ->needs(exports);
  app.add_flag("--with-source", line.withSource, "Put an edited kernel's source in a .png or .svg")
      ->needs(exports);
  app.add_option("--out", line.out, "Also save the results")->type_name("FILE")->needs(run)->needs(exports);
  CLI::Option* present =
      app.add_option("--present", line.present, "Teach a lesson, full screen: a file, or an id such as tour")
          ->type_name("LESSON")
          ->excludes(files, run, exports);
  CLI::Option* handout = app.add_option("--handout", line.handout,
                                        "Export a lesson to FILE.pdf or FILE.html, or its charts to FOLDER/")
                             ->type_name("LESSON")
                             ->excludes(files, run, present, title)
                             ->needs(exports);
  app.add_flag("--answers", line.answers, "Put the answers in the handout")->needs(handout);

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : exitRefused;
  }
  return line;
}

}  // namespace warpglass::gui
