#include "gui/lessons/handout_appendix.hpp"

#include <algorithm>
#include <set>

#include "compiler/declarations.hpp"
#include "compiler/kernel_excerpt.hpp"
#include "cuda/kernel_file.hpp"
#include "experiments/folders/folder.hpp"
#include "gui/translation/text.hpp"
#include "model/units.hpp"

namespace warpglass::gui {
namespace {

struct UsedKernels {
  const KernelFile* file;
  std::set<std::string> names;
  bool isOwn = false;  ///< a user's, in which a paragraph may hold more than was asked for
};

QString describeMachine(const Start& start) {
  const Machine& machine = start.machine;
  const QString day = toQt(start.date).section('T', 0, 0);
  QStringList lines{start.origin == Origin::live ? Words::tr("Measured live on %1.").arg(day)
                                                 : Words::tr("Recorded on %1.").arg(day)};
  if (start.origin == Origin::predicted)
    lines = {Words::tr("Times marked ≈ are predicted by the timing model, and were not measured.")};
  if (const auto& gpu = machine.gpu) {
    lines << Words::tr("GPU: %1, with %2 multiprocessors, %3 of L2 cache and a DRAM peak of %4.")
                 .arg(toQt(gpu->name), QString::number(gpu->multiprocessors),
                      toQt(format_bytes(static_cast<double>(gpu->l2_bytes))),
                      toQt(format_rate(gpu->peak_bytes_per_second)));
  }
  lines << Words::tr("CPU: %1. Threads allowed: %2.")
               .arg(toQt(machine.cpu.name), QString::number(machine.cpu.threads));
  return lines.join('\n');
}

bool solvesTask(const Experiment& experiment, const VariantSpec& variant) {
  if (!experiment.folder || !experiment.folder->manifest.task) return false;
  const auto bare = [](const std::string& kernel) { return kernel.substr(0, kernel.find('<')); };
  return bare(experiment.spec.variant(experiment.folder->manifest.task->variant).kernel) ==
         bare(variant.kernel);
}

/// The tuned kernels are written for speed and not for reading, so they are left out.
std::vector<UsedKernels> teachingKernels(const Lesson& lesson, const Catalogue& catalogue, bool answers) {
  std::vector<UsedKernels> files;
  for (const LessonStep& step : lesson.steps) {
    if (!step.setup) continue;
    const Experiment& experiment = catalogue.find(step.setup->request.experiment);
    for (const std::string& id : step.setup->request.variants) {
      const VariantSpec& variant = experiment.spec.variant(id);
      const KernelFile* file =
          variant.role == Role::teaching ? experiment.kernel_file(variant.file) : nullptr;
      if (file == nullptr || (!answers && solvesTask(experiment, variant))) continue;
      if (std::ranges::count(files, file, &UsedKernels::file) == 0)
        files.push_back({file, {}, experiment.folder != nullptr});
      std::ranges::find(files, file, &UsedKernels::file)
          ->names.insert(variant.kernel.substr(0, variant.kernel.find('<')));
    }
  }
  return files;
}

}  // namespace

QStringList machinesOf(const std::vector<StepOutcome>& outcomes) {
  QStringList machines;
  for (const StepOutcome& outcome : outcomes) {
    if (!outcome.figure.results.measurements.empty())
      machines << describeMachine(outcome.figure.results.start);
  }
  machines.removeDuplicates();
  return machines;
}

std::vector<Listing> listingsOf(const Lesson& lesson, const Catalogue& catalogue, bool answers) {
  std::vector<Listing> listings;
  for (const auto& [file, kernels, isOwn] : teachingKernels(lesson, catalogue, answers)) {
    const auto excerpt = isOwn ? compiler::declarations_for : compiler::kernel_excerpt;
    listings.push_back({toQt(file->name), toQt(excerpt(file->source, kernels)).trimmed()});
  }
  return listings;
}

}  // namespace warpglass::gui
