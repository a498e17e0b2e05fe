#pragma once

#include <QStringList>

#include "gui/charts/plot.hpp"

namespace warpglass::gui {

/// Where a figure's times or counts come from, in the words that every view puts around its plot.
struct Provenance {
  Provenance() = default;
  explicit Provenance(const Figure& figure);

  QString banner;                   ///< names what was recorded or predicted; empty if all is live
  std::vector<QStringList> footer;  ///< phrases; each list starts a line
  QString label;      ///< on a slide, in place of those two: live, recorded, traced or predicted
  QStringList brief;  ///< and the few phrases that follow it
  std::vector<Note> notes;
  bool marksHeadline = false;  ///< a view of one kernel, which is stale, has no row or line to mark
};

}  // namespace warpglass::gui
