#pragma once

#include <QStringList>

#include "gui/lessons/step_run.hpp"

// What follows a lesson's steps, on paper and on a web page alike.
namespace warpglass::gui {

/// A few lines for each machine that the steps ran on.
QStringList machinesOf(const std::vector<StepOutcome>& outcomes);

struct Listing {
  QString file;
  QString source;
};

/// The teaching kernels that the steps use. Without the answers, it leaves out any that solves a task.
std::vector<Listing> listingsOf(const Lesson& lesson, const Catalogue& catalogue, bool answers);

}  // namespace warpglass::gui
