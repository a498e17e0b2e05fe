// The part of a panel that draws memory: the sectors of an array, or the banks of shared memory.

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "gui/charts/ink.hpp"
#include "gui/charts/warp_panel.hpp"
#include "gui/language/text.hpp"
#include "model/units.hpp"
#include "simulator/counters/cost.hpp"

namespace warpglass::gui {
namespace {

using Kind = warps::Step::Kind;
using simulator::sector_bytes;

/// A request that spans more sectors is drawn with breaks, since a float would be too thin to see.
constexpr Count mostUnbroken = 64;
constexpr double breakWidth = 0.45;  // in sectors

/// Rounds down, since an access out of bounds can lie before its array.
Count sectorOf(Count offset) {
  return (offset - (offset & (sector_bytes - 1))) / sector_bytes;
}

/// Where a request's sectors lie, in sector widths from the left.
struct Strip {
  explicit Strip(const warps::Step& step) {
    simulator::for_each_lane(step.active, [&](int lane) { places[sectorOf(step.offsets[lane])] = 0; });
    if (places.empty()) return;
    Count next = places.begin()->first;
    const bool broken = places.rbegin()->first - next >= mostUnbroken;
    for (auto& [sector, place] : places) {
      if (broken && sector > next) {
        breaks.push_back(length + breakWidth / 2);
        skipped.insert((sector - next) * sector_bytes);
        length += breakWidth;
      } else {
        length += static_cast<double>(sector - next);
      }
      place = length++;
      next = sector + 1;
    }
  }

  std::map<Count, double> places;
  std::vector<double> breaks;
  std::set<Count> skipped;  ///< the bytes that breaks stand for
  double length = 0;
};

/// The distinct words in each bank, each with the lanes that want it.
std::array<std::map<Count, QStringList>, simulator::banks> queuesOf(const warps::Step& step) {
  std::array<std::map<Count, QStringList>, simulator::banks> queues;
  simulator::for_each_lane(step.active, [&](int lane) {
    for (int byte = 0; byte < step.width; byte += simulator::bank_bytes) {
      const Count word = (step.offsets[lane] + byte) / simulator::bank_bytes;
      queues[word & (simulator::banks - 1)][word] << QString::number(lane);
    }
  });
  return queues;
}

}  // namespace

double WarpPanel::sectors() const {
  return shows(Kind::global) ? Strip(*step_).length : 0;
}

bool WarpPanel::hasBreaks() const {
  return shows(Kind::global) && !Strip(*step_).breaks.empty();
}

int WarpPanel::longestQueue() const {
  if (!shows(Kind::shared)) return 0;
  std::size_t longest = 0;
  for (const auto& queue : queuesOf(*step_)) longest = std::max(longest, queue.size());
  return static_cast<int>(longest);
}

void WarpPanel::addSectors(const QRectF& row, double across, Drawing& drawing) {
  const Strip strip(*step_);
  if (strip.places.empty()) return;
  const double pitch = row.width() / across;
  const double byteWidth = (pitch - std::min(3.0, pitch / 12)) / sector_bytes;
  const auto boxAt = [&](double place) {
    return QRectF(row.left() + place * pitch, row.top(), sector_bytes * byteWidth, row.height());
  };

  std::map<Count, double> drawn = strip.places;
  if (strip.breaks.empty()) {
    const Count first = strip.places.begin()->first;
    for (int place = 0; place < static_cast<int>(across); ++place) drawn[first + place] = place;
  }
  const TextStyle small{11, theme_.muted};
  const auto offsetOf = [](Count sector) { return toQt(format_count(sector * sector_bytes)); };
  const double labelWidth =
      std::max(small.width(offsetOf(drawn.begin()->first)), small.width(offsetOf(drawn.rbegin()->first))) +
      12;
  double free = row.left();
  for (const auto& [sector, place] : drawn) {
    const QRectF box = boxAt(place);
    const bool fetched = strip.places.contains(sector);
    drawing.addFill(box, fetched ? colors_.wasted : theme_.border, Hatch::none,
                    fetched ? edgeIn(theme_) : QColor(), 2);
    if (!fetched) drawing.addBox(box.adjusted(1, 1, -1, -1), theme_.surface, 1.5);
    const QString bytes =
        tr("Bytes %1 to %2 of %3")
            .arg(offsetOf(sector), toQt(format_count((sector + 1) * sector_bytes - 1)), target());
    spots_.push_back(
        {box, {fetched ? tr("A sector that this request moves") : tr("An untouched sector"), bytes}});
    if (box.left() < free || box.left() + small.width(offsetOf(sector)) + 3 > row.right()) continue;
    drawing.addLine({box.bottomLeft() + QPointF(0.5, 0), box.bottomLeft() + QPointF(0.5, 16)}, theme_.border,
                    1);
    drawing.addText(offsetOf(sector), small, box.bottomLeft() + QPointF(3, 11));
    free = box.left() + labelWidth;
  }

  simulator::for_each_lane(active_, [&](int lane) {
    const Count offset = step_->offsets[lane];
    QRectF box = boxAt(strip.places.at(sectorOf(offset)));
    box.translate(static_cast<double>(offset & (sector_bytes - 1)) * byteWidth, 0);
    const double width = step_->width * byteWidth;
    addLink(lane, {box.left() + width / 2, box.top()}, drawing);
    // A hairline parts the lanes' bytes. It has the surface's colour, so that it does not read as waste.
    box.setWidth(width);
    drawing.addBox(box, theme_.surface);
    drawing.addBox(box.adjusted(0, 0, width > 4 ? -0.7 : 0, 0), colors_.used);
  });

  if (strip.breaks.empty()) return;
  for (const double place : strip.breaks) {
    const double x = row.left() + place * pitch - (pitch - sector_bytes * byteWidth) / 2;
    for (const double side : {-1.4, 1.4})
      drawing.addLine({x + side - 1.5, row.bottom() - 6, x + side + 1.5, row.top() + 6}, theme_.muted, 0.9);
  }
  const QString least = toQt(format_count(*strip.skipped.begin()));
  const QString most = toQt(format_count(*strip.skipped.rbegin()));
  drawing.addText(tr("Offsets in bytes. Each // skips %1 bytes.")
                      .arg(least == most ? most : tr("%1 to %2").arg(least, most)),
                  {12, theme_.muted}, row.bottomLeft() + QPointF(0, 28));
}

void WarpPanel::addBanks(const QRectF& row, double wordHeight, Drawing& drawing) {
  const auto queues = queuesOf(*step_);
  const auto bankBox = [&](Count bank) {
    const QRectF lane = laneBox(static_cast<int>(bank));
    return QRectF(lane.left(), row.top(), lane.width(), row.height() - 2);
  };
  simulator::for_each_lane(active_, [&](int lane) {
    const QRectF box = bankBox(step_->offsets[lane] / simulator::bank_bytes & (simulator::banks - 1));
    addLink(lane, {box.center().x(), box.top()}, drawing);
  });

  // A wide access takes several wavefronts at best, so its first few words are no conflict.
  const int unhindered = step_->conflicts == 0 ? longestQueue() : step_->wavefronts - step_->conflicts;
  for (int bank = 0; bank < simulator::banks; ++bank) {
    const QRectF head = bankBox(bank);
    const auto& queue = queues[bank];
    drawing.addBox(head, queue.empty() ? theme_.border : colors_.used, 4);
    drawing.addBox(head.adjusted(1, 1, -1, -1), theme_.surface, 3);
    drawing.addText(QString::number(bank), {12, queue.empty() ? theme_.muted : theme_.text}, head.center(),
                    Qt::AlignHCenter);
    spots_.push_back({head, {tr("Bank %1").arg(bank), tr("Distinct words wanted: %1").arg(queue.size())}});
    int place = 0;
    for (const auto& [word, lanes] : queue) {
      const QRectF box(head.left(), row.bottom() + place * wordHeight, head.width(), wordHeight * 0.8);
      drawing.addBox(box, place++ < unhindered ? colors_.used : colors_.extra, std::min(3.0, wordHeight / 5));
      spots_.push_back(
          {box, {tr("Word %1, in bank %2").arg(word).arg(bank), tr("Lanes: %1").arg(lanes.join(", "))}});
    }
  }

  // The longest queue's length stands beside it, where the banks there leave room.
  const int longest = longestQueue();
  const auto isLongest = [&](const auto& queue) { return std::ssize(queue) == longest; };
  const TextStyle style{13, theme_.text};
  const double y = row.bottom() + longest * wordHeight - style.lineHeight() / 2;
  const QString words = tr("%1 words wait for one bank, and are served in turn").arg(longest);
  if (step_->conflicts == 0 || std::ranges::count_if(queues, isLongest) > 1) return;
  const QRectF tallest = bankBox(std::ranges::find_if(queues, isLongest) - queues.begin());
  for (const auto& queue : queues) {
    if (!isLongest(queue) && row.bottom() + static_cast<double>(queue.size()) * wordHeight > y - style.size)
      return;
  }
  if (y - style.size < row.bottom()) return;
  const bool onRight = tallest.center().x() < row.center().x();
  drawing.addText(words, style, {onRight ? tallest.right() + 10 : tallest.left() - 10, y},
                  onRight ? Qt::AlignLeft : Qt::AlignRight);
}

}  // namespace warpglass::gui
