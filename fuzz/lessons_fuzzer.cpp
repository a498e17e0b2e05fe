// Hands any text to the reader of lessons, then fills and lays out each step. Only a Refusal may come back.
#include <QApplication>
#include <QTextDocument>
#include <map>

#include "backends/recording.hpp"
#include "gui/lessons/figures.hpp"
#include "gui/lessons/lesson.hpp"
#include "gui/lessons/setup_text.hpp"

namespace {

using namespace warpglass;
using namespace warpglass::gui;

void show(const LessonStep& step, const Catalogue& catalogue) {
  static const Recording recording("h100");
  // Playing a run takes far longer than reading a lesson, so like steps share the first one.
  static std::map<std::pair<std::string, View>, Results> runs;
  Figure figure;
  if (step.setup) {
    const Experiment& experiment = catalogue.find(step.setup->request.experiment);
    writeSetup(*step.setup, experiment, {});
    figure.view = step.setup->view;
    figure.metric = step.setup->metric;
    const auto [run, isNew] = runs.try_emplace({experiment.spec.id, figure.view});
    Results& results = run->second;
    if (isNew && recording.has(experiment, step.setup->request))
      recording.run(experiment, step.setup->request, [&](const Event& event) { results.add(event); });
    figure.results = results;
  }
  for (const Prose* prose : {&step.text, &step.answer}) {
    QTextDocument document;
    setLessonText(document, fill(*prose, figure).text, 500);
    document.setTextWidth(500);
    document.size();
  }
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  qputenv("QT_QPA_PLATFORM", "offscreen");
  static const QApplication* const application = new QApplication(*argc, *argv);
  return application != nullptr ? 0 : 1;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Catalogue catalogue = standard_catalogue();
  Lesson lesson;
  try {
    lesson = readLesson({reinterpret_cast<const char*>(data), size}, "lesson.md", catalogue);
  } catch (const Refusal&) {
    return 0;
  }
  for (const LessonStep& step : lesson.steps) show(step, catalogue);
  return 0;
}
