#pragma once

#include <QSize>
#include <QStringList>

#include "gui/lessons/step_run.hpp"

// `outcomes` has one for each step, and a blank one where a step is only text. Both functions replace each
// file whole, or throw a Refusal and leave it as it was.
namespace warpglass::gui {

/// Runs a step for a handout. Its failure is for the author, and names the line; students never see it.
StepOutcome runForHandout(const LessonStep& step, const Catalogue& catalogue, Runner& runner, Venue venue,
                          const std::stop_token& stop);

bool isWebPage(const QString& path);

/// Writes a PDF, or a web page if the path names one. Without the answers, a step that has one, or asks for a
/// prediction, has its results hidden, and lines to write on.
void writeHandout(const Lesson& lesson, const std::vector<StepOutcome>& outcomes, const Catalogue& catalogue,
                  bool answers, const QString& path);

/// A PNG for each chart, numbered by its step. It makes the folder, and returns the paths.
QStringList writeCharts(const Lesson& lesson, const std::vector<StepOutcome>& outcomes, const QString& folder,
                        QSize size, const Theme& theme);

/// The files that writeCharts() may write, by step.
std::map<std::size_t, QString> chartNames(const Lesson& lesson, const QString& folder);

}  // namespace warpglass::gui
