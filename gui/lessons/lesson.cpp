#include "gui/lessons/lesson.hpp"

#include "gui/lessons/lesson_picture.hpp"
#include "gui/lessons/sections.hpp"
#include "gui/lessons/setup_text.hpp"
#include "gui/translation/text.hpp"
#include "model/encoding.hpp"
#include "model/text.hpp"

namespace warpglass::gui {
namespace {

class LessonReader {
 public:
  LessonReader(const std::filesystem::path& file, const Catalogue& catalogue)
      : file_(file), catalogue_(catalogue) {}

  Lesson read(std::string_view bytes) {
    try {
      const DecodedText decoded = decode_text(bytes);
      if (const auto note = decoded.note(file_.filename())) lesson_.notes.push_back(*note);
      for (const Section& section : readSections(decoded.text, at_))
        lesson_.steps.push_back(readStep(section));
    } catch (const Refusal& refusal) {
      throw Refusal(withLine(refusal));
    }
    return std::move(lesson_);
  }

 private:
  Message withLine(const Refusal& refusal) const {
    return say("lesson-mistake", "{file}, line {line:plain}: {cause}",
               {{"file", file_.filename().string()}, {"line", at_}, {"cause", refusal.message()}});
  }

  LessonStep readStep(const Section& section) {
    LessonStep step{toQt(printable(section.heading))};
    if (section.settingsAt != 0) {
      at_ = step.line = section.settingsAt;
      const std::vector<std::string> lines = split(section.settings, "\n");
      std::vector<NumberedLine> numbered;
      for (const std::string& line : lines)
        numbered.push_back({at_ + 1 + static_cast<int>(numbered.size()), line});
      step.setup = readSetup(numbered, catalogue_, file_.parent_path(), at_);
    }
    step.text = readProse(section.text, step.setup);
    step.answer = readProse(section.answer, step.setup);
    return step;
  }

  Prose readProse(const std::vector<MarkdownTree::Part>& parts, const std::optional<Setup>& setup) {
    using Kind = MarkdownTree::Part::Kind;
    ProseReader reader = !setup ? ProseReader(nullptr, nullptr, false)
                                : ProseReader(&catalogue_.find(setup->request.experiment).spec,
                                              &setup->request, setup->view == View::warps);
    for (const MarkdownTree::Part& part : parts) {
      if (part.kind != Kind::html) at_ = part.line;
      if (part.kind == Kind::unclosedFigure)
        throw Refusal(say("figure-open", "A figure must end on the line where it begins, with two braces."));
      if (part.kind == Kind::html) reader.addHtml(part.text);
      if (part.kind == Kind::figure) reader.addSlot(plain_spaces(part.text));
      if (part.kind == Kind::picture) addPicture(reader, part.text);
    }
    return reader.finish();
  }

  /// A picture that cannot be shown is no reason to stop a lecture, so its place says what is wrong.
  void addPicture(ProseReader& reader, const std::string& address) {
    try {
      if (!pictures_.contains(address)) pictures_[address] = readLessonPicture(file_.parent_path(), address);
      reader.addPicture(pictures_[address]);
    } catch (const Refusal& refusal) {
      lesson_.notes.push_back(withLine(refusal));
      reader.addHtml(('[' + toQt(refusal.message()).toHtmlEscaped() + ']').toStdString());
    }
  }

  const std::filesystem::path& file_;
  const Catalogue& catalogue_;
  Lesson lesson_;
  std::map<std::string, QImage> pictures_;
  int at_ = 1;  ///< the line to blame for a mistake
};

}  // namespace

Lesson readLesson(std::string_view bytes, const std::filesystem::path& file, const Catalogue& catalogue) {
  if (bytes.size() > mostLessonBytes) {
    throw Refusal(
        say("lesson-too-long",
            "{file} has {bytes} bytes, and a lesson may have {limit}. Split it, and keep its pictures "
            "in files beside it.",
            {{"file", file.filename().string()}, {"bytes", bytes.size()}, {"limit", mostLessonBytes}}));
  }
  return LessonReader(file, catalogue).read(bytes);
}

}  // namespace warpglass::gui
