#pragma once

#include <QStringList>

#include "gui/lessons/lesson.hpp"

// The lessons that are built into the program.
namespace warpglass::gui {

/// `tour`, and then each experiment's id.
QStringList shippedLessons(const Catalogue& catalogue);

/// A shipped lesson's Markdown, in the current language.
QString shippedText(const QString& id);

/// Returns the shipped lesson whose id is `name`. Throws a Refusal if there is none.
Lesson shippedLesson(const QString& name, const Catalogue& catalogue);

/// A file; or, if there is none of that name, a shipped lesson. Throws a Refusal.
Lesson openLesson(const QString& fileOrId, const Catalogue& catalogue);

}  // namespace warpglass::gui
