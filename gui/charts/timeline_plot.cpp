#include "gui/charts/timeline_plot.hpp"

#include <algorithm>
#include <deque>

#include "gui/charts/axis.hpp"
#include "gui/charts/contrast.hpp"
#include "gui/charts/point_details.hpp"
#include "gui/translation/text.hpp"
#include "report/timeline.hpp"
#include "report/tracks.hpp"

namespace warpglass::gui {
namespace {

// In page units.
constexpr double leastLanePitch = 13;
constexpr double mostLanePitch = 130;
constexpr double leastPitchForCallouts = 40;
constexpr double leastSpanWidth = 2.5;
constexpr double leastAxisLength = 240;
constexpr double timeAxisHeight = 40;
constexpr int leastTextSize = 10;

/// In a track of more spans than this, a few names above them would only confuse.
constexpr std::size_t mostSpansForCallouts = 8;

QString secondsText(double seconds) {
  return formatQuantity(seconds, Quantity::seconds);
}

/// Waiting is overhead too, but faint, so that the work stands out.
QColor waitColor(const Theme& theme) {
  return tinted(theme.surface, theme.overhead, theme.isDark ? 0.2F : 0.4F);
}

/// What a span may be called, from the fullest name to the shortest: `task 7, n = 812`, `task 7`, `7`.
QStringList namesOf(const Span& span) {
  const QString brief = toQt(span_words(short_label(span.label)));
  QStringList names{toQt(span_words(span.label)), brief};
  const QString last = toQt(short_label(span.label)).section(u' ', -1);
  if (!last.isEmpty() && last.front().isDigit()) names << last;
  return names;
}

/// The part of a track's strip that its spans fill. A tall track keeps room above them for callouts.
QRectF bandOf(const QRectF& strip) {
  const bool roomAbove = strip.height() >= leastPitchForCallouts;
  const double height = strip.height() * (roomAbove ? 0.52 : 0.86);
  return {strip.left(), strip.top() + (strip.height() - height) * (roomAbove ? 0.8 : 0.5), strip.width(),
          height};
}

class TimelinePlot : public Plot {
 public:
  explicit TimelinePlot(const Figure& figure);

  Captions captions() const override { return captions_; }
  std::size_t contenders() const override { return tracks_.empty() ? 0 : 1; }
  bool arrange(const QRectF& area, Drawing& drawing) override;
  void paint(QPainter& painter) override { grid_.paint(painter); }
  QStringList detailsAt(QPointF point) const override;

 private:
  struct Backend {
    QRectF box;
    const Span* span;
  };

  static Captions withoutSpans(const Figure& figure);
  LegendEntry entryFor(const std::string& kind) const;
  void addAxis(const QRectF& tracks, Drawing& drawing);
  void addLane(const Track& track, const QRectF& strip, Drawing& drawing);
  bool addLabelInside(const Backend& backend, bool withTime, Drawing& drawing) const;
  void addCallouts(const std::deque<Backend>& backends, bool withTime, const QRectF& strip,
                   Drawing& drawing) const;

  Theme theme_;
  bool hidden_;
  QString name_;
  Captions captions_;
  std::vector<Track> tracks_;
  bool kernelsTransfer_ = false;
  Axis axis_ = Axis::linear(1);

  Drawing grid_;
  std::vector<Backend> backends_;  ///< in the order of painting
};

TimelinePlot::TimelinePlot(const Figure& figure)
    : theme_(figure.theme), hidden_(Reveal{figure.revealed}.hides(0)) {
  const auto choice = shownTimeline(figure);
  if (!choice) {
    captions_ = withoutSpans(figure);
    return;
  }
  const Measurement& measurement = figure.results.measurements[*choice];
  name_ = toQt(measurement.title(true));
  tracks_ = tracks_of(measurement);
  kernelsTransfer_ = kernel_spans_include_transfer(measurement);
  axis_ = Axis::linear(end_of(tracks_));

  captions_ = captionsOf(timeline_headline(figure.results, *choice));
  for (const char* kind : {"cpu", "copy", "upload", "kernel", "download", "call", "wait"}) {
    const auto& spans = measurement.spans;
    if (std::any_of(spans.begin(), spans.end(), [&](const Span& span) { return span.kind == kind; }))
      captions_.legend.push_back(entryFor(kind));
  }
}

Captions TimelinePlot::withoutSpans(const Figure& figure) {
  const Start& start = figure.results.start;
  const auto& sweeps = start.request.sweeps;
  if (std::any_of(sweeps.begin(), sweeps.end(), [](const auto& each) { return each.parameter != "memory"; }))
    return {tr("A sweep has no timeline"),
            {tr("Press Run (F5) to see the copies and kernels at one setting.")}};
  if (figure.running) return {tr("Measuring…"), {tr("A timeline appears as soon as a variant has one.")}};
  if (start.origin == Origin::predicted) {
    return {tr("A prediction has no timeline"),
            {tr("Choose settings that were recorded, or run on a live GPU.")}};
  }
  if (!start.machine.gpu) {
    return {tr("These CPU variants are one step each, so they have no timeline"),
            {tr("Choose a GPU or a recording under “Run on”, or open results that were measured on a GPU.")}};
  }
  return {tr("None of these results has a timeline"), {tr("Choose a GPU variant and press Run (F5).")}};
}

LegendEntry TimelinePlot::entryFor(const std::string& kind) const {
  constexpr auto box = LegendEntry::Mark::box;
  if (kind == "cpu") return {tr("Computing on the host"), theme_.cpu};
  if (kind == "copy") return {tr("Staging on the host"), theme_.staging, box, Hatch::upright};
  if (kind == "upload") return {tr("Upload"), theme_.upload, box, Hatch::rising};
  if (kind == "download") return {tr("Download"), theme_.download, box, Hatch::falling};
  if (kind == "call") return {tr("In a CUDA call"), theme_.overhead};
  if (kind == "wait") return {tr("Waiting for the GPU"), waitColor(theme_)};
  if (kind != "kernel") return {phrase(kind), theme_.gpu, box, Hatch::upright};
  if (kernelsTransfer_) return {tr("Kernel and transfer together"), theme_.together, box, Hatch::crossed};
  return {tr("Kernel"), theme_.kernel};
}

bool TimelinePlot::arrange(const QRectF& area, Drawing& drawing) {
  grid_ = {};
  backends_.clear();
  if (tracks_.empty() || !area.isValid()) return area.isValid();

  const auto count = static_cast<double>(tracks_.size());
  const double pitch = std::min(mostLanePitch, (area.height() - timeAxisHeight) / count);
  if (pitch < leastLanePitch) return false;
  const TextStyle nameStyle{std::clamp(static_cast<int>(pitch * 0.75), 11, 16), theme_.text};
  double nameWidth = 0;
  for (const Track& track : tracks_)
    nameWidth = std::max(nameWidth, nameStyle.width(toQt(span_words(track.name))) + 12);
  // The last tick's label reaches past the end.
  const QRectF tracks(area.left() + nameWidth,
                      area.top() + (area.height() - timeAxisHeight - pitch * count) / 3,
                      area.width() - nameWidth - 18, pitch * count);
  if (tracks.width() < leastAxisLength) return false;

  addAxis(tracks, drawing);
  QRectF strip(tracks.topLeft(), QSizeF(tracks.width(), pitch));
  bool afterStream = false;
  for (const Track& track : tracks_) {
    // A rule sets each thread and its own stream apart from the next pair.
    if (afterStream) grid_.addLine({area.left(), strip.top(), strip.right(), strip.top()}, theme_.border, 1);
    afterStream = track.is_stream();
    if (hidden_) {
      drawing.addText(QStringLiteral("?"), {nameStyle.size, theme_.muted, true},
                      {strip.left() + 8, bandOf(strip).center().y()});
    } else {
      addLane(track, strip, drawing);
    }
    drawing.addText(toQt(span_words(track.name)), nameStyle, {strip.left() - 12, bandOf(strip).center().y()},
                    Qt::AlignRight);
    strip.translate(0, pitch);
  }
  return true;
}

void TimelinePlot::addAxis(const QRectF& tracks, Drawing& drawing) {
  const TextStyle style{13, theme_.muted};
  if (hidden_) grid_.addLine({tracks.topLeft(), tracks.bottomLeft()}, theme_.border, 1);
  for (const Axis::Tick& tick : axis_.ticks(std::max(0.1, 70 / tracks.width()), Quantity::seconds)) {
    if (hidden_) break;
    const double x = tracks.left() + tick.position * tracks.width();
    grid_.addLine({x, tracks.top(), x, tracks.bottom() + 3}, theme_.border, 1);
    drawing.addText(tick.label, style, {x, tracks.bottom() + 13}, Qt::AlignHCenter);
  }
  // Otherwise it is the headline that says whose timeline this is.
  drawing.addText(hidden_ ? tr("Time in “%1”").arg(name_) : tr("Time since the sample began"), style,
                  {tracks.center().x(), tracks.bottom() + 31}, Qt::AlignHCenter);
}

void TimelinePlot::addLane(const Track& track, const QRectF& strip, Drawing& drawing) {
  const QRectF band = bandOf(strip);
  std::vector<Backend> backends;
  for (const Span& span : track.spans) {
    const double left = axis_.position(span.start) * strip.width();
    // The hair that is taken off parts a span from the next.
    const double width = std::max(leastSpanWidth, axis_.position(span.end) * strip.width() - left - 1);
    backends.push_back({{strip.left() + left, band.top(), width, band.height()}, &span});
  }
  // A short span is drawn wider than it is, so it goes on top of its neighbours, and work on top of waiting.
  std::stable_sort(backends.begin(), backends.end(), [](const Backend& one, const Backend& other) {
    const auto order = [](const Backend& backend) {
      return std::pair(backend.span->kind != "call" && backend.span->kind != "wait", -backend.box.width());
    };
    return order(one) < order(other);
  });

  const bool few = backends.size() <= mostSpansForCallouts;
  std::deque<Backend> unnamed;
  for (const Backend& backend : backends) {
    const std::string& kind = backend.span->kind;
    const LegendEntry entry = entryFor(kind);
    drawing.addFill(backend.box, entry.color, entry.hatch, edgeIn(theme_), backend.box.width() > 8 ? 2 : 0);
    if (addLabelInside(backend, few, drawing)) continue;
    // A task that stayed on the host is the exception worth pointing out, so it has the first claim.
    if (kind == "cpu" && tracks_.size() > 1) {
      unnamed.push_front(backend);
    } else if (few && kind != "call" && kind != "wait") {
      unnamed.push_back(backend);
    }
  }
  if (strip.height() >= leastPitchForCallouts)
    addCallouts(unnamed, few && tracks_.size() <= 3, strip, drawing);
  backends_.insert(backends_.end(), backends.begin(), backends.end());
}

bool TimelinePlot::addLabelInside(const Backend& backend, bool withTime, Drawing& drawing) const {
  if (backend.box.width() <= leastSpanWidth) return false;
  const Span& span = *backend.span;
  const LegendEntry entry = entryFor(span.kind);
  TextStyle style{std::clamp(static_cast<int>(backend.box.height() * 0.62), leastTextSize, 15),
                  textColorOn(entry.color)};
  QStringList names = namesOf(span);
  if (withTime) names.prepend(tr("%1 · %2").arg(names.first(), secondsText(span.end - span.start)));
  const auto fits = [&](const QString& name) {
    return style.width(name) + leastSpanWidth < backend.box.width();
  };
  // Type shrinks only where even the shortest name would be lost.
  while (style.size > leastTextSize && !fits(names.last())) --style.size;
  const auto name = std::find_if(names.begin(), names.end(), fits);
  if (name == names.end()) return false;
  const QRectF label = drawing.addText(*name, style, backend.box.center(), Qt::AlignHCenter);
  if (entry.hatch != Hatch::none)
    drawing.addBox(label.adjusted(-2, 0, 2, 0) & backend.box.adjusted(1, 1, -1, -1), entry.color, 2);
  return true;
}

void TimelinePlot::addCallouts(const std::deque<Backend>& backends, bool withTime, const QRectF& strip,
                               Drawing& drawing) const {
  const TextStyle style{strip.height() > 60 ? 14 : 11, theme_.text};
  std::vector<std::pair<double, double>> taken;
  for (const Backend& backend : backends) {
    const Span& span = *backend.span;
    QString name = toQt(span_words(short_label(span.label)));
    if (withTime) name = tr("%1 · %2").arg(toQt(span_words(span.label)), secondsText(span.end - span.start));
    const double width = style.width(name);
    if (width > strip.width()) continue;
    const double x = backend.box.center().x();
    const double left = std::clamp(x - width / 2, strip.left(), strip.right() - width);
    const auto collides = [&](const auto& other) {
      return left < other.second + 8 && left + width > other.first - 8;
    };
    if (std::any_of(taken.begin(), taken.end(), collides)) continue;
    taken.emplace_back(left, left + width);
    const double stem = style.size * 0.25;
    drawing.addLine({x, backend.box.top(), x, backend.box.top() - stem}, theme_.text, 1);
    drawing.addBox(drawing.addText(name, style, {left, backend.box.top() - stem - style.size * 0.6}),
                   theme_.surface);
  }
}

QStringList TimelinePlot::detailsAt(QPointF point) const {
  // The margin makes a sliver easy to point at.
  const auto hit = std::find_if(backends_.rbegin(), backends_.rend(), [&](const Backend& backend) {
    const double margin = backend.box.width() < 6 ? 2 : 0.5;
    return backend.box.adjusted(-margin, 0, margin, 0).contains(point);
  });
  if (hit == backends_.rend()) return {};
  const Span& span = *hit->span;
  return {toQt(span_words(span.label)),
          tr("%1: %2").arg(entryFor(span.kind).label, secondsText(span.end - span.start)),
          tr("On %1, from %2 to %3")
              .arg(toQt(span_words(span.track)), secondsText(span.start), secondsText(span.end))};
}

}  // namespace

std::optional<std::size_t> shownTimeline(const Figure& figure) {
  const bool focused = std::ranges::count(timeline_choices(figure.results), figure.focus) > 0;
  return focused ? figure.focus : default_timeline(figure.results);
}

std::unique_ptr<Plot> makeTimelinePlot(const Figure& figure) {
  return std::make_unique<TimelinePlot>(figure);
}

}  // namespace warpglass::gui
