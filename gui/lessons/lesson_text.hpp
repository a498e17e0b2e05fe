#pragma once

#include <QString>

class QTextDocument;

namespace warpglass::gui {

/// So that Markdown shows these words as they are.
QString escapeMarkdown(const QString& words);

/// Fills the document, in its default font. HTML stays text, a link is only its words, and a picture is left
/// out, so nothing is ever loaded.
void setLessonText(QTextDocument& document, const QString& markdown);

}  // namespace warpglass::gui
