#pragma once

#include <QCoreApplication>
#include <QFile>
#include <string_view>

#include "gui/translation/file_names.hpp"
#include "model/message.hpp"

// Between the engine's text and Qt's.
namespace warpglass::gui {

/// Gives tr() to code outside any class. All of the window's words are in one context, so this serves for
/// all.
struct Words {
  Q_DECLARE_TR_FUNCTIONS(Words)
};

inline QString toQt(std::string_view utf8) {
  return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

/// Looks the message's pattern up in the current language. One that is not found there shows its English.
QString toQt(const Message& message);

/// The same for the engine's bare words: a title, a label or a unit. What is not known
/// stays as it is. Never give it a user's text, or anything that a program will read.
QString phrase(std::string_view english);

/// `Waiting in the queue…` for `waiting in the queue`.
inline QString sentence(const Message& activity) {
  const QString words = toQt(activity);
  return words.left(1).toUpper() + words.mid(1) + "…";
}

/// Tooltips guess whether they hold HTML. This makes them show `words` as they are, wrapped.
inline QString plainTip(const QString& words) {
  return words.isEmpty() ? words : "<p>" + words.toHtmlEscaped() + "</p>";
}

}  // namespace warpglass::gui
