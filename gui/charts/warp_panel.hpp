#pragma once

#include <QCoreApplication>

#include "explain/pairing.hpp"
#include "gui/charts/plot.hpp"

namespace warpglass::gui {

/// The colours of a warp's picture. Those of a step that is over are `faded`.
struct WarpColors {
  WarpColors(const Theme& theme, bool faded);

  QColor lane;
  QColor laneText;
  QColor link;
  QColor used;
  QColor wasted;
  QColor extra;  ///< what costs another turn: a word that waits for its bank, or a branch's second path
  QColor extraLane;
  QColor idle;
  QColor idleText;
  QColor lit;  ///< behind the source line
  QColor good;
  QColor bad;
};

/// What two panels share, so that they are drawn to one scale.
struct WarpScale {
  double gutter = 0;      ///< for the words on the left
  double sectors = 0;     ///< across the panel
  double wordHeight = 0;  ///< in a bank's queue
};

/// One warp at one moment: its source line and cost, its lanes, and what they reach.
class WarpPanel {
  Q_DECLARE_TR_FUNCTIONS(WarpPanel)

 public:
  /// `otherBranches` says that the moment is another traced warp's branch. The traced warp must outlive the
  /// panel.
  WarpPanel(const explain::TracedWarp& tracedWarp, const explain::StepPosition& position, bool otherBranches,
            const Theme& theme);

  /// For a slide: the source line has a row to itself, and the lanes may be narrower.
  void enlarge() { large_ = true; }

  /// Leaves the kernel's line and its lanes, with nothing of what they do.
  void hideResult() { hidden_ = true; }

  /// The step that it draws: this moment's, or else the one before. Null if it draws none.
  const explain::WarpStep* step() const { return step_; }

  bool hasIdleLanes() const { return (tracedWarp_->trace.lanes & ~active_) != 0; }
  double gutter() const;
  double sectors() const;
  int longestQueue() const;

  /// Without its queues. Infinite if the panel is too narrow.
  double leastHeight(double width) const;

  void arrange(const QRectF& area, const WarpScale& scale, Drawing& drawing);
  const std::vector<Spot>& spots() const { return spots_; }

 private:
  bool shows(explain::WarpStep::Kind kind) const { return step_ != nullptr && step_->kind == kind; }
  QStringList sourceLines(double width) const;
  double headHeight(double width) const;
  double footHeight() const;
  QString target() const;
  QString action() const;
  QRectF laneBox(int lane) const;
  bool takesSecondPath(int lane) const;

  void addHead(const QRectF& area, Drawing& drawing) const;
  void addLanes(Drawing& drawing);
  void addQuestion(Drawing& drawing) const;
  void addLink(int lane, QPointF end, Drawing& drawing) const;
  void addPaths(const QRectF& row, Drawing& drawing) const;

  const explain::TracedWarp* tracedWarp_;
  const explain::WarpStep* step_;
  bool moves_;
  bool large_ = false;
  bool hidden_ = false;
  bool together_ = false;  ///< its lanes keep to one path where the other traced warp branches
  simulator::Mask active_ = 0;
  QString cost_;
  Theme theme_;
  WarpColors colors_;
  QRectF laneRow_;
  std::vector<Spot> spots_;
};

}  // namespace warpglass::gui
