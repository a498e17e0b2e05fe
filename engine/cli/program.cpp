// One variant of an experiment, as a CUDA program of its own.
#include "experiments/programs/program.hpp"

#include <algorithm>

#include "cli/commands.hpp"
#include "model/files.hpp"

namespace warpglass::cli {

int save_program(const RunFlags& flags, const std::string& out) {
  const Catalogue catalogue = standard_catalogue();
  const Experiment& experiment = catalogue.named(flags.experiment);
  check_distinct(experiment.own_paths(), {out});
  const Request request = resolve(experiment.spec, flags.options());
  if (flags.variants.size() > 1 || !request.sweeps.empty())
    throw Refusal(say("program-of-many", "A program runs one variant at one setting, with no sweep."));
  const auto on_gpu = std::ranges::find_if(request.variants, [&](const std::string& id) {
    return experiment.spec.variant(id).processor() == Processor::gpu;
  });
  const std::string text =
      write_program(experiment, request,
                    on_gpu != request.variants.end() ? *on_gpu : request.variants.front())
          .text();
  out.empty() ? print(text) : write_file(out, text);
  return exit_fine;
}

}  // namespace warpglass::cli
