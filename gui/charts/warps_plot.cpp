#include "gui/charts/warps_plot.hpp"

#include <algorithm>

#include "explain/headline.hpp"
#include "gui/charts/traced.hpp"
#include "gui/charts/warp_panel.hpp"
#include "gui/translation/text.hpp"
#include "model/units.hpp"

namespace warpglass::gui {
namespace {

using Kind = explain::WarpStep::Kind;

constexpr double topGap = 4;
constexpr double panelGap = 14;
constexpr double leastSectors = 16;
constexpr double leastWordHeight = 2.8;
constexpr double mostWordHeight = 16;

class WarpsPlot : public Plot {
 public:
  explicit WarpsPlot(const Figure& figure)
      : traced_(figure.traced), theme_(figure.theme), asks_(figure.revealed.has_value()) {
    const auto& tracedWarps = traced_->tracedWarps;
    moment_.resize(tracedWarps.size());
    if (!traced_->moments.empty()) {
      step_ = std::min(figure.step, traced_->moments.size() - 1);
      moment_ = traced_->moments[step_];
    }
    bool branches = false;
    for (std::size_t i = 0; i < tracedWarps.size(); ++i)
      branches = branches ||
                 (moment_[i].moves && explain::step_at(tracedWarps[i], moment_[i])->kind == Kind::branch);
    for (std::size_t i = 0; i < tracedWarps.size(); ++i) {
      WarpPanel& panel = panels_.emplace_back(tracedWarps[i], moment_[i], branches, theme_);
      if (figure.presenting) panel.enlarge();
      if (Reveal{figure.revealed}.hides(i)) panel.hideResult();
    }
  }

  Captions captions() const override {
    const auto& tracedWarps = traced_->tracedWarps;
    const explain::WarpTrace& first = tracedWarps.front().trace;
    QStringList phrases{tr("Traced from the compiled kernel"),
                        tr("block %1, warp %2").arg(toQt(format_count(first.block))).arg(first.warp)};
    if (traced_->moments.empty()) return {tr("This warp touches no memory"), {phrases.join(" · ")}, legend()};
    const std::size_t mover = moment_.front().moves ? 0 : 1;
    phrases << (traced_->goesOn() ? tr("step %1").arg(step_ + 1)
                                  : tr("step %1 of %2").arg(step_ + 1).arg(traced_->moments.size()))
            << toQt(explain::ordinal_of(tracedWarps[mover], moment_[mover]));
    const QString finding = toQt(explain::headline(tracedWarps, moment_));
    // A view that opened on a difference which does not matter would teach the wrong lesson.
    const auto cause = step_ == traced_->tellingStep()
                           ? explain::cause_not_shown(tracedWarps, moment_, traced_->predictions)
                           : std::nullopt;
    if (cause) return {toQt(*cause), {tr("%1.").arg(finding), phrases.join(" · ")}, legend()};
    return {finding, {phrases.join(" · ")}, legend()};
  }

  std::size_t contenders() const override { return panels_.size(); }

  bool arrange(const QRectF& area, Drawing& drawing) override {
    const auto count = static_cast<double>(panels_.size());
    WarpScale scale{.sectors = leastSectors};
    double spare = area.height() - panelGap * (count - 1) - topGap;
    // Where the room predicts, the panels are equally tall: a larger gap would tell of a longer queue.
    double tallest = 0;
    int longest = 0;
    for (const WarpPanel& panel : panels_) {
      tallest = std::max(tallest, panel.leastHeight(area.width()));
      longest = std::max(longest, panel.longestQueue());
    }
    const auto heightOf = [&](const WarpPanel& panel) {
      return asks_ ? tallest : panel.leastHeight(area.width());
    };
    const auto queueOf = [&](const WarpPanel& panel) { return asks_ ? longest : panel.longestQueue(); };
    double words = 0;
    for (const WarpPanel& panel : panels_) {
      scale.gutter = std::max(scale.gutter, panel.gutter());
      scale.sectors = std::max(scale.sectors, panel.sectors());
      spare -= heightOf(panel);
      words += queueOf(panel);
    }
    const double thinnest = asks_ ? leastWordHeight / 2 : leastWordHeight;
    if (spare < words * thinnest) return false;
    if (words > 0) scale.wordHeight = std::clamp(0.8 * spare / words, thinnest, mostWordHeight);
    spare -= words * scale.wordHeight;

    double top = area.top() + topGap;
    for (WarpPanel& panel : panels_) {
      const double height = heightOf(panel) + queueOf(panel) * scale.wordHeight + spare / count;
      panel.arrange({area.left(), top, area.width(), height}, scale, drawing);
      top += height + panelGap;
    }
    return true;
  }

  void paint(QPainter&) override {}

  QStringList detailsAt(QPointF point) const override {
    for (const WarpPanel& panel : panels_) {
      if (QStringList details = detailsAmong(panel.spots(), point); !details.isEmpty()) return details;
    }
    return {};
  }

 private:
  bool shows(Kind kind) const {
    return std::ranges::any_of(panels_, [kind](const WarpPanel& panel) {
      return panel.step() != nullptr && panel.step()->kind == kind;
    });
  }

  /// Never empty, so that the picture keeps its place from step to step.
  std::vector<LegendEntry> legend() const {
    const WarpColors colors(theme_, false);
    std::vector<LegendEntry> entries;
    if (shows(Kind::global)) {
      entries.push_back({tr("Bytes used"), colors.used});
      entries.push_back({tr("Wasted: the rest of a 32-byte sector"), colors.wasted});
    }
    if (shows(Kind::shared)) {
      entries.push_back({tr("Word served at once"), colors.used});
      entries.push_back({tr("Word that waits for its bank"), colors.extra});
    }
    if (shows(Kind::branch)) {
      entries.push_back({tr("Goes one way"), colors.lane});
      entries.push_back({tr("Goes the other way"), colors.extraLane, LegendEntry::Mark::box, Hatch::framed});
    }
    if (entries.empty() || std::ranges::any_of(panels_, &WarpPanel::hasIdleLanes))
      entries.push_back({tr("Idle lane"), colors.idle});
    return entries;
  }

  std::shared_ptr<const Traced> traced_;
  Theme theme_;
  bool asks_;
  std::size_t step_ = 0;
  explain::Moment moment_;
  std::vector<WarpPanel> panels_;
};

}  // namespace

std::unique_ptr<Plot> makeWarpsPlot(const Figure& figure) {
  return std::make_unique<WarpsPlot>(figure);
}

}  // namespace warpglass::gui
