#include "gui/charts/warp_panel.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

#include "explain/headline.hpp"
#include "gui/charts/contrast.hpp"
#include "gui/charts/memory_rows.hpp"
#include "gui/translation/text.hpp"
#include "model/units.hpp"

namespace warpglass::gui {
namespace {

using Kind = explain::WarpStep::Kind;

constexpr double laneHeight = 22;
constexpr double targetHeight = 26;
constexpr double leastLinks = 26;
constexpr double mostLinks = 220;
constexpr double headGap = 22;
constexpr QPointF sourcePadding(10, 4);
const TextStyle headStyle{15, {}, true};
const TextStyle sourceStyle{14, {}, false, true};
const TextStyle gutterStyle{13, {}};

TextStyle inColor(TextStyle style, const QColor& color) {
  style.color = color;
  return style;
}

}  // namespace

WarpColors::WarpColors(const Theme& theme, bool faded)
    : lane(tinted(theme.surface, theme.accent, theme.isDark ? 0.36F : 0.24F)),
      laneText(theme.text),
      link(theme.isDark ? theme.download : theme.upload.darker(110)),
      used(theme.accent),
      wasted(tinted(theme.surface, theme.kernel, theme.isDark ? 0.45F : 0.32F)),
      extra(theme.isDark ? tinted(theme.kernel, Qt::white, 0.55F) : theme.kernel),
      extraLane(tinted(theme.surface, theme.kernel, 0.28F)),
      idle(tinted(theme.surface, theme.muted, 0.08F)),
      idleText(isStark(theme) ? theme.muted : tinted(idle, theme.muted, 0.6F)),
      lit(tinted(theme.surface, theme.kernel, 0.13F)),
      good(theme.isDark ? theme.together.lighter(160) : theme.together),
      bad(theme.isDark ? theme.kernel : theme.kernel.darker(140)) {
  if (isStark(theme)) bad = theme.error;
  if (!faded) return;
  for (QColor* each : {&lane, &laneText, &link, &used, &wasted, &extra, &extraLane, &lit})
    *each = tinted(theme.surface, *each, 0.45F);
  if (isStark(theme)) laneText = theme.muted;
}

WarpPanel::WarpPanel(const explain::TracedWarp& tracedWarp, const explain::StepPosition& position,
                     bool otherBranches, const Theme& theme)
    : tracedWarp_(&tracedWarp),
      step_(position.done > 0 ? &tracedWarp.trace.steps.at(position.done - 1) : nullptr),
      moves_(position.moves),
      theme_(theme),
      colors_(theme, false) {
  const auto& steps = tracedWarp.trace.steps;
  if (moves_) {
    cost_ = toQt(explain::cost_of(*step_));
  } else if (steps.empty()) {
    cost_ = tr("Touches no memory");
    active_ = tracedWarp.trace.lanes;
  } else if (position.done == steps.size()) {
    cost_ = tr("Finished; this was its last step");
  } else if (otherBranches) {
    cost_ = tr("1 path · the lanes stay together");
    together_ = true;
    step_ = nullptr;
    active_ = steps[position.done].active;
  } else {
    cost_ = step_ != nullptr ? tr("Has no such step; this was the one before") : tr("Has no such step");
    active_ = steps[position.done].active;
  }
  if (step_ == nullptr) return;
  active_ = step_->active;
  colors_ = WarpColors(theme, !moves_);
}

QString WarpPanel::action() const {
  if (step_ == nullptr) return {};
  if (shows(Kind::branch)) return tr("branch to");
  if (step_->operation == simulator::Operation::atomic) return tr("atomic on");
  return step_->operation == simulator::Operation::load ? tr("load from") : tr("store to");
}

QString WarpPanel::target() const {
  if (shows(Kind::global)) return step_->array.empty() ? tr("memory") : toQt(step_->array);
  return shows(Kind::shared) ? tr("banks") : tr("paths");
}

double WarpPanel::gutter() const {
  const TextStyle bold{gutterStyle.size, {}, true};
  return std::max({gutterStyle.width(tr("atomic on")), gutterStyle.width(action()), bold.width(target())}) +
         10;
}

QStringList WarpPanel::sourceLines(double width) const {
  if (step_ == nullptr || !tracedWarp_->lines.contains(step_->line)) return {};
  const double taken = headStyle.width(toQt(label_words(tracedWarp_->label))) + headStyle.width(cost_);
  const double room = std::max(100.0, width - (large_ ? 0 : taken + 2 * headGap) - 2 * sourcePadding.x());
  const QString line = toQt(tracedWarp_->lines.at(step_->line));
  // A comment gives way before the code has to wrap.
  const qsizetype comment = line.indexOf(" // ");
  return sourceStyle.wrap(sourceStyle.width(line) > room && comment > 0 ? line.left(comment).trimmed() : line,
                          room);
}

double WarpPanel::headHeight(double width) const {
  const auto lines = static_cast<double>(std::max<qsizetype>(1, sourceLines(width).size()));
  return lines * sourceStyle.lineHeight() + 2 * sourcePadding.y() +
         (large_ ? headStyle.lineHeight() + 10 : 10);
}

double WarpPanel::footHeight() const {
  if (!shows(Kind::global)) return 4;
  return SectorRow(*step_).hasBreaks() ? 38 : 22;
}

double WarpPanel::sectors() const {
  return shows(Kind::global) ? SectorRow(*step_).length() : 0;
}

int WarpPanel::longestQueue() const {
  return shows(Kind::shared) ? BankRow(*step_).longestQueue() : 0;
}

double WarpPanel::leastHeight(double width) const {
  const double leastSource = large_ ? headGap : 240;
  const double leastLaneWidth = large_ ? 20 : 22;
  if (headStyle.width(toQt(label_words(tracedWarp_->label)) + cost_) + leastSource > width ||
      gutter() + warp_size * leastLaneWidth > width)
    return std::numeric_limits<double>::infinity();
  return headHeight(width) + laneHeight + leastLinks + targetHeight + footHeight();
}

void WarpPanel::arrange(const QRectF& area, const WarpScale& scale, Drawing& drawing) {
  spots_.clear();
  addHead(area, drawing);
  laneRow_ = {area.left() + scale.gutter, area.top() + headHeight(area.width()), area.width() - scale.gutter,
              laneHeight};
  const double spare = area.height() - leastHeight(area.width()) - longestQueue() * scale.wordHeight;
  const QRectF row(laneRow_.left(), laneRow_.bottom() + std::min(mostLinks, leastLinks + spare),
                   laneRow_.width(), targetHeight);
  const TextStyle muted = inColor(gutterStyle, theme_.muted);
  drawing.addText(tr("lanes"), muted, {area.left(), laneRow_.center().y()});
  if (hidden_) return addQuestion(drawing);
  addLanes(drawing);
  drawing.addText(action(), muted, {area.left(), (laneRow_.bottom() + row.top()) / 2});
  const RowCanvas canvas{drawing, theme_, colors_, spots_,
                         [&](int lane, QPointF end) { addLink(lane, end, drawing); }};
  if (shows(Kind::global)) SectorRow(*step_).draw(row, scale.sectors, target(), canvas);
  if (shows(Kind::shared)) BankRow(*step_).draw(row, scale.wordHeight, canvas);
  if (shows(Kind::branch) || together_) addPaths(row, drawing);
  if (step_ != nullptr)
    drawing.addText(target(), {gutterStyle.size, theme_.text, true}, {area.left(), row.center().y()});
}

void WarpPanel::addHead(const QRectF& area, Drawing& drawing) const {
  const double middle = area.top() + sourcePadding.y() + sourceStyle.lineHeight() / 2;
  const QRectF label = drawing.addText(toQt(label_words(tracedWarp_->label)), inColor(headStyle, theme_.text),
                                       {area.left(), middle});
  QColor verdict = together_ ? colors_.good : theme_.muted;
  if (moves_) verdict = explain::wasteful(*step_) ? colors_.bad : colors_.good;
  if (!hidden_) drawing.addText(cost_, inColor(headStyle, verdict), {area.right(), middle}, Qt::AlignRight);

  const QStringList lines = sourceLines(area.width());
  if (lines.isEmpty()) return;
  QRectF box(label.right() + headGap, area.top(), 0, 0);
  if (large_) box.moveTopLeft({area.left(), label.bottom() + 4});
  const TextStyle style = inColor(sourceStyle, moves_ ? theme_.text : theme_.muted);
  box.setHeight(drawing.addLines(lines, style, box.topLeft() + sourcePadding) + 2 * sourcePadding.y());
  for (const QString& line : lines)
    box.setWidth(std::max(box.width(), style.width(line) + 2 * sourcePadding.x()));
  drawing.addBox(box, colors_.lit, 4);
}

QRectF WarpPanel::laneBox(int lane) const {
  const double pitch = laneRow_.width() / warp_size;
  return {laneRow_.left() + lane * pitch, laneRow_.top(), pitch - 3, laneRow_.height()};
}

/// The compiler chooses which side of an `if` jumps, so the paths go by their lowest lanes instead.
bool WarpPanel::takesSecondPath(int lane) const {
  return shows(Kind::branch) && simulator::has_lane(step_->taken, lane) !=
                                    simulator::has_lane(step_->taken, std::countr_zero(active_));
}

void WarpPanel::addLanes(Drawing& drawing) {
  simulator::for_each_lane(tracedWarp_->trace.lanes, [&](int lane) {
    const bool active = simulator::has_lane(active_, lane);
    const bool second = active && takesSecondPath(lane);
    const QRectF box = laneBox(lane);
    const QColor fill = second ? colors_.extraLane : colors_.lane;
    const QColor textColor = second ? (moves_ ? theme_.text : theme_.muted) : colors_.laneText;
    drawing.addFill(box, active ? fill : colors_.idle, second ? Hatch::framed : Hatch::none, {}, 4);
    drawing.addText(QString::number(lane), {12, active ? textColor : colors_.idleText, active}, box.center(),
                    Qt::AlignHCenter);
    QStringList details{tr("Lane %1").arg(lane)};
    if (!active) {
      details << tr("Idle at this step");
    } else if (shows(Kind::global) || shows(Kind::shared)) {
      const Count first = step_->offsets[lane];
      details << tr("Bytes %1 to %2 of %3")
                     .arg(toQt(format_count(first)), toQt(format_count(first + step_->width - 1)),
                          shows(Kind::shared) ? tr("shared memory") : target());
    } else {
      details << (second ? tr("Goes the other way") : tr("Goes one way"));
    }
    spots_.push_back({box, details});
  });
}

void WarpPanel::addQuestion(Drawing& drawing) const {
  simulator::for_each_lane(tracedWarp_->trace.lanes, [&](int lane) {
    drawing.addBox(laneBox(lane), colors_.lane, 4);
    drawing.addText(QString::number(lane), {12, colors_.laneText, true}, laneBox(lane).center(),
                    Qt::AlignHCenter);
  });
  drawing.addText(QStringLiteral("?"), {26, theme_.muted, true},
                  {laneRow_.center().x(), laneRow_.bottom() + leastLinks}, Qt::AlignHCenter);
}

void WarpPanel::addLink(int lane, QPointF end, Drawing& drawing) const {
  const QRectF box = laneBox(lane);
  drawing.addLine({{box.center().x(), box.bottom()}, end},
                  takesSecondPath(lane) ? colors_.extra : colors_.link, 1.1,
                  takesSecondPath(lane) ? Qt::DashLine : Qt::SolidLine);
}

void WarpPanel::addPaths(const QRectF& row, Drawing& drawing) const {
  const double pitch = row.width() / warp_size;
  double left = row.left();
  for (const bool second : {false, true}) {
    simulator::Mask lanes = 0;
    simulator::for_each_lane(
        active_, [&](int lane) { lanes |= simulator::Mask{takesSecondPath(lane) == second} << lane; });
    const int count = std::popcount(lanes);
    if (count == 0) continue;
    // As wide as its share of the lanes, within what leaves room for both paths' words.
    const double share =
        together_ ? 1 : std::clamp(static_cast<double>(count) / std::popcount(active_), 0.25, 0.75);
    const QRectF box(left, row.top(), share * row.width() - 3, row.height());
    left = box.right() + 3;
    const double spacing = std::min(pitch, box.width() / count);
    double x = box.center().x() - spacing * (count - 1) / 2;
    simulator::for_each_lane(lanes, [&](int lane) {
      addLink(lane, {std::exchange(x, x + spacing), box.top()}, drawing);
    });
    const QString who = count == 1 ? tr("1 lane") : tr("%1 lanes").arg(count);
    drawing.addFill(box, second ? colors_.extraLane : colors_.lane, second ? Hatch::framed : Hatch::none, {},
                    4);
    drawing.addText((second ? tr("The other way: %1") : tr("One way: %1")).arg(who), {13, theme_.text},
                    box.center(), Qt::AlignHCenter);
  }
}

}  // namespace warpglass::gui
