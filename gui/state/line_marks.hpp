#pragma once

#include <QStringList>

#include "explain/lines.hpp"

// A traced block's counts, put into words for the margin of a CodeView.
namespace warpglass::gui {

/// What the margin says beside one line.
struct LineMark {
  struct Tag {
    QString text;
    bool warns = false;
  };

  std::vector<Tag> tags;
  QStringList details;    ///< lines of plain text, for a tooltip
  bool isFaulty = false;  ///< the whole line is tinted
};

using LineMarks = std::map<int, LineMark>;  ///< by line, counting from 1

LineMarks lineMarks(const explain::LineCosts& costs);

/// Says what the marks count, and of which part of the launch.
QString lineMarksCaption(const explain::LineCosts& costs, const Launch& launch);

}  // namespace warpglass::gui
