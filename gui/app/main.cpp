#include <QApplication>
#include <QFileInfo>
#include <cstdlib>
#include <iostream>

#include "backends/remote/remote.hpp"
#include "gui/app/bundled_fonts.hpp"
#include "gui/app/command_line.hpp"
#include "gui/app/handout_command.hpp"
#include "gui/app/headless.hpp"
#include "gui/export/chart_export.hpp"
#include "gui/lessons/classroom.hpp"
#include "gui/lessons/shipped_lessons.hpp"
#include "gui/main_window/window_host.hpp"
#include "gui/state/preferences.hpp"
#include "gui/state/run_history.hpp"
#include "gui/state/views.hpp"
#include "gui/translation/language.hpp"
#include "gui/translation/text.hpp"
#include "gui/widgets/style.hpp"
#include "measure/cpu.hpp"
#include "model/files.hpp"
#include "model/text.hpp"
#include "platform/files.hpp"

namespace warpglass::gui {
namespace {

constexpr const char* withoutDisplay =
    "To get a chart without one: warpglass --run vector-add --export chart.png";

/// `options`, with whatever the flags say in its place.
WindowOptions withFlags(WindowOptions options, const CommandLine& line) {
  options.backend = line.run.backend();
  options.device = line.run.device;
  if (!line.metric.empty()) options.metric = options.rooflineMetric = parseMetric(line.metric);
  if (!line.theme.empty()) options.theme = parseTheme(line.theme);
  if (!line.language.empty()) options.language = parseLanguage(toQt(line.language));
  if (!line.exportSize.empty()) options.exportSize = parseExportSize(toQt(line.exportSize));
  if (!line.view.empty()) options.view = parseView(line.view);
  return options;
}

void choosePlatform(bool headless) {
  if (headless) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");  // GTK's would look for a display by itself
  } else if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
             qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
    throw Refusal(say("no-display", "There is no display to open the window on. {advice}",
                      {{"advice", withoutDisplay}}));
  }
}

/// Qt aborts when it cannot reach the display that was named, and gives no way to ask beforehand.
void exitInsteadOfAborting(QtMsgType type, const QMessageLogContext&, const QString& words) {
  if (words.contains("XDG_RUNTIME_DIR not set")) return;  // as over ssh; Qt makes a folder of its own
  if (type != QtFatalMsg) {
    std::cerr << words.toStdString() << '\n';
    return;
  }
  std::cerr << "warpglass: Qt could not open the display. " << withoutDisplay << '\n';
  std::_Exit(exitRefused);
}

int runProgram(const CommandLine& line, char** argv) {
  const Catalogue catalogue = standard_catalogue();
  const bool headless = !line.exports.empty();
  check_distinct(line.inputFiles(), line.outputFiles());
  // An export comes out the same for everyone, whatever they last chose in the window.
  WindowOptions options = withFlags(headless ? WindowOptions{} : savedOptions(), line);
  if (options.backend && options.backend->is_remote()) remote::check_backend(*options.backend);
  std::optional<Request>& request = options.request;
  if (!line.run.experiment.empty()) {
    const Experiment& experiment = catalogue.named(line.run.experiment);
    request = line.run.request(experiment.spec,
                               [](const Message& note) { std::cerr << printable(note.text) << '\n'; });
    if (options.view) request = requestFor(*options.view, experiment, *request);
  } else if (options.view && !line.files.empty()) {
    // A bad file is reported when it is opened.
    const RunGroup shown = readFile(fromPath(line.files.back())).runs;
    if (!shown.empty()) checkViewFits(*options.view, shown.back().results.start.request);
  }

  choosePlatform(headless);
  offerBundledFonts();
  int argc = 1;  // the other arguments are ours, not Qt's
  const QtMessageHandler usual = qInstallMessageHandler(exitInsteadOfAborting);
  const QApplication application(argc, argv);
  qInstallMessageHandler(usual);
  prepareApplication();
  if (headless) {
    const QString noFont = useLanguageOrEnglish(options.language);
    if (!noFont.isEmpty()) std::cerr << noFont.toStdString() << '\n';
  }
  if (!line.handout.empty()) return exportHandout(line, options, catalogue);
  if (headless) return exportWithoutWindow(line, options, catalogue, request);

  QApplication::setOrganizationName("warpglass");
  QApplication::setApplicationName("warpglass");
  options.historyFolder = RunHistory::usualFolder();
  if (!options.historyFolder.isEmpty())
    options.draftFolder = QFileInfo(options.historyFolder).path() + "/edits";
  if (!line.files.empty()) options.arrangement.tab.clear();  // a file opens on its chart
  const auto newRunner = [&catalogue] { return makeRunner(catalogue); };
  WindowHost host(catalogue, newRunner(), options);
  MainWindow& window = host.window();
  Classroom classroom(catalogue, newRunner);
  classroom.attach(window);
  QObject::connect(&host, &WindowHost::renewed, &classroom, &Classroom::attach);
  if (!line.present.empty()) {
    classroom.show(openLesson(fromPath(line.present), catalogue), true);
    return QApplication::exec();
  }
  QStringList files;
  for (const std::string& file : line.files) files << fromPath(file);
  window.openFiles(files);
  window.show();
  if (request) {
    window.session().run(*request);
    window.session().work().views.showView(viewFor(kind_of(*request)));
  }
  if (options.view) window.session().work().views.showView(*options.view);
  if (files.isEmpty() && !request) classroom.offerTour();
  host.rememberChanges();
  return QApplication::exec();
}

}  // namespace
}  // namespace warpglass::gui

int main(int argc, char** argv) {
  warpglass::platform::fail_writes_past_limit();
  warpglass::unpin_calling_thread();
  using namespace warpglass::gui;
  try {
    const auto parsed = parseCommandLine(argc, argv);
    if (const int* status = std::get_if<int>(&parsed)) return *status;
    return runProgram(std::get<CommandLine>(parsed), argv);
  } catch (const warpglass::Refusal& refusal) {
    std::cerr << "warpglass: " << warpglass::printable(refusal.what()) << '\n';
    return exitRefused;
  } catch (const std::exception& error) {
    std::cerr << "warpglass: " << warpglass::printable(error.what()) << '\n';
    return exitFault;
  }
}
