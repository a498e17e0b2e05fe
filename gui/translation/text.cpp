#include "gui/translation/text.hpp"

namespace warpglass::gui {
namespace {

/// Chinese sets Latin words and figures off with a space. Which of them a gap holds is known only now.
void appendSpaced(QString& text, const QString& more) {
  const auto isHan = [](QChar c) { return c.script() == QChar::Script_Han; };
  const auto isWestern = [](QChar c) { return c.unicode() > ' ' && c.unicode() < 0x100; };
  if (!text.isEmpty() && !more.isEmpty() &&
      ((isHan(text.back()) && isWestern(more.front())) || (isWestern(text.back()) && isHan(more.front())))) {
    text += ' ';
  }
  text += more;
}

}  // namespace

QString phrase(std::string_view english) {
  // Text with a brace is no label, though it may be spelled like a pattern.
  if (english.empty() || english.find_first_of(std::string_view("\0{", 2)) != std::string_view::npos)
    return toQt(english);
  return QCoreApplication::translate("Engine", std::string(english).c_str());
}

QString toQt(const Message& message) {
  if (message.pattern.empty()) return phrase(message.text);
  const QString translation = QCoreApplication::translate("Engine", message.pattern.c_str());
  if (translation == toQt(message.pattern)) return toQt(message.text);

  auto english = message.gaps();
  QString text;
  // The pieces are words and the names of gaps, in turn. A star after a name asks for its words to be looked
  // up too.
  const QStringList pieces = QString(translation).replace('}', '{').split('{');
  for (qsizetype index = 0; index < pieces.size(); ++index) {
    QString piece = pieces[index];
    if (index % 2 == 1) {
      const std::string name = QString(piece).remove('*').toStdString();
      const auto part = message.parts.find(name);
      piece = part != message.parts.end() ? toQt(part->second)
              : piece.endsWith('*')       ? phrase(english[name])
                                          : toQt(english[name]);
    }
    appendSpaced(text, piece);
  }
  return text;
}

}  // namespace warpglass::gui
