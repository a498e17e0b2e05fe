// The memory that a warp's lanes reach, drawn under them: the sectors of an array, or the banks of shared
// memory.
#pragma once

#include <set>

#include "gui/charts/warp_panel.hpp"
#include "simulator/counters/cost.hpp"

namespace warpglass::gui {

/// What a row is drawn with.
struct RowCanvas {
  Drawing& drawing;
  const Theme& theme;
  const WarpColors& colors;
  std::vector<Spot>& spots;
  std::function<void(int lane, QPointF end)> link;  ///< joins a lane to that point
};

/// The sectors of one request to global memory. The step must outlive it.
class SectorRow {
  Q_DECLARE_TR_FUNCTIONS(SectorRow)

 public:
  explicit SectorRow(const explain::WarpStep& step);

  /// In sector widths, as are all its places.
  double length() const { return length_; }
  bool hasBreaks() const { return !breaks_.empty(); }

  /// `across` is how many sectors the row has room for, and `array` is what to call the memory.
  void draw(const QRectF& row, double across, const QString& array, const RowCanvas& canvas) const;

 private:
  const explain::WarpStep* step_;
  std::map<Count, double> places_;  ///< of each sector, from the left
  std::vector<double> breaks_;
  std::set<Count> skipped_;  ///< the bytes that breaks stand for
  double length_ = 0;
};

/// The banks of one request to shared memory, each with its queue of words. The step must outlive it.
class BankRow {
  Q_DECLARE_TR_FUNCTIONS(BankRow)

 public:
  explicit BankRow(const explain::WarpStep& step);

  int longestQueue() const;
  void draw(const QRectF& row, double wordHeight, const RowCanvas& canvas) const;

 private:
  const explain::WarpStep* step_;
  /// The distinct words in each bank, each with the lanes that want it.
  std::array<std::map<Count, QStringList>, simulator::banks> queues_;
};

}  // namespace warpglass::gui
