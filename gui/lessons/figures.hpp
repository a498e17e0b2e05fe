#pragma once

#include <QString>
#include <functional>

#include "gui/charts/figure.hpp"
#include "gui/lessons/lesson_text.hpp"
#include "gui/lessons/prose.hpp"

namespace warpglass::gui {

/// One of the things that a lesson can write between double braces.
struct FigureKind {
  enum class Takes { nothing, parameter, measurement, pair, tracedWarp };

  std::string id;
  Takes takes;

  /// Plain text; empty where the results do not have it.
  std::function<QString(const Piece&, const Figure&)> value;
};

const std::vector<FigureKind>& figureKinds();

struct FilledProse {
  LessonText text;
  int unfilled = 0;  ///< figures and conditions that the results could not answer
};

/// An unfilled figure reads "not measured", and an unanswered condition is left out with both its branches.
FilledProse fill(const Prose& prose, const Figure& figure);

}  // namespace warpglass::gui
