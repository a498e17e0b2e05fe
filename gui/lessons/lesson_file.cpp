#include "gui/lessons/lesson_file.hpp"

#include <QCoreApplication>
#include <QDir>

#include "gui/lessons/setup_text.hpp"
#include "gui/translation/text.hpp"
#include "model/encoding.hpp"
#include "model/files.hpp"
#include "model/text.hpp"

namespace warpglass::gui {
namespace {

struct Questions {
  Q_DECLARE_TR_FUNCTIONS(Questions)

 public:
  static QString about(View view) {
    switch (view) {
      case View::times:
        return tr("%1: which is fastest?");
      case View::sweep:
        return tr("%1: how do the lines run?");
      case View::launchMap:
        return tr("%1: which launch is best?");
      case View::timeline:
        return tr("%1: what happens when?");
      case View::roofline:
        return tr("%1: what sets the limit?");
      case View::why:
        return tr("%1: what sets the time?");
      case View::multiprocessors:
        return tr("%1: how does the launch fill the card?");
      case View::warps:
        return tr("%1: what does one warp do?");
      case View::sharing:
        return tr("%1: what do the threads of a block share?");
      case View::coverage:
        return tr("%1: which block writes what?");
    }
    return {};
  }
};

}  // namespace

QString questionFor(const Setup& setup, const Catalogue& catalogue) {
  return Questions::about(setup.view).arg(phrase(catalogue.find(setup.request.experiment).spec.title));
}

std::size_t appendStep(const QString& path, const Setup& setup, const Catalogue& catalogue) {
  const QFileInfo file(path);
  const std::filesystem::path whole = toPath(absoluteName(path));
  // The step is appended in the file's own encoding and line ends, and no byte before it changes.
  std::string bytes = fileExists(path) ? read_file(toPath(path)) : "";
  const DecodedText old = decode_text(bytes);
  std::string step = old.text.empty() || old.text.ends_with('\n') ? "" : "\n";
  if (trim(old.text).empty()) step += "# " + printable(file.completeBaseName().toStdString()) + "\n";
  step += "\n## " + questionFor(setup, catalogue).toStdString() + "\n\n```step\n" +
          writeSetup(setup, catalogue.find(setup.request.experiment), whole.parent_path()) +
          "```\n\n> {{headline}}\n";
  bytes += old.encode(step);
  const Lesson lesson = readLesson(bytes, whole, catalogue);
  QDir().mkpath(file.path());  // if this fails, the write says why
  write_file(toPath(path), bytes);
  return lesson.steps.size() - 1;
}

}  // namespace warpglass::gui
