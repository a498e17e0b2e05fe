#include "gui/charts/memory_rows.hpp"

#include <algorithm>
#include <map>

#include "gui/charts/contrast.hpp"
#include "gui/translation/text.hpp"
#include "model/units.hpp"

namespace warpglass::gui {
namespace {

using simulator::sector_bytes;

/// A request that spans more sectors is drawn with breaks, since a float would be too thin to see.
constexpr Count mostUnbroken = 64;
constexpr double breakWidth = 0.45;  // in sectors

/// Rounds down, since an access out of bounds can lie before its array.
Count sectorOf(Count offset) {
  return (offset - (offset & (sector_bytes - 1))) / sector_bytes;
}

}  // namespace

SectorRow::SectorRow(const explain::WarpStep& step) : step_(&step) {
  simulator::for_each_lane(step.active, [&](int lane) { places_[sectorOf(step.offsets[lane])] = 0; });
  if (places_.empty()) return;
  Count next = places_.begin()->first;
  const bool broken = places_.rbegin()->first - next >= mostUnbroken;
  for (auto& [sector, place] : places_) {
    if (broken && sector > next) {
      breaks_.push_back(length_ + breakWidth / 2);
      skipped_.insert((sector - next) * sector_bytes);
      length_ += breakWidth;
    } else {
      length_ += static_cast<double>(sector - next);
    }
    place = length_++;
    next = sector + 1;
  }
}

BankRow::BankRow(const explain::WarpStep& step) : step_(&step) {
  simulator::for_each_lane(step.active, [&](int lane) {
    for (int byte = 0; byte < step.width; byte += simulator::bank_bytes) {
      const Count word = (step.offsets[lane] + byte) / simulator::bank_bytes;
      queues_[word & (simulator::banks - 1)][word] << QString::number(lane);
    }
  });
}

int BankRow::longestQueue() const {
  std::size_t longest = 0;
  for (const auto& queue : queues_) longest = std::max(longest, queue.size());
  return static_cast<int>(longest);
}

void SectorRow::draw(const QRectF& row, double across, const QString& array, const RowCanvas& canvas) const {
  Drawing& drawing = canvas.drawing;
  if (places_.empty()) return;
  const double pitch = row.width() / across;
  const double byteWidth = (pitch - std::min(3.0, pitch / 12)) / sector_bytes;
  const auto boxAt = [&](double place) {
    return QRectF(row.left() + place * pitch, row.top(), sector_bytes * byteWidth, row.height());
  };

  std::map<Count, double> drawn = places_;
  if (breaks_.empty()) {
    const Count first = places_.begin()->first;
    for (int place = 0; place < static_cast<int>(across); ++place) drawn[first + place] = place;
  }
  const TextStyle small{11, canvas.theme.muted};
  const auto offsetOf = [](Count sector) { return toQt(format_count(sector * sector_bytes)); };
  const double labelWidth =
      std::max(small.width(offsetOf(drawn.begin()->first)), small.width(offsetOf(drawn.rbegin()->first))) +
      12;
  double free = row.left();
  for (const auto& [sector, place] : drawn) {
    const QRectF box = boxAt(place);
    const bool fetched = places_.contains(sector);
    drawing.addFill(box, fetched ? canvas.colors.wasted : canvas.theme.border, Hatch::none,
                    fetched ? edgeIn(canvas.theme) : QColor(), 2);
    if (!fetched) drawing.addBox(box.adjusted(1, 1, -1, -1), canvas.theme.surface, 1.5);
    const QString bytes =
        tr("Bytes %1 to %2 of %3")
            .arg(offsetOf(sector), toQt(format_count((sector + 1) * sector_bytes - 1)), array);
    canvas.spots.push_back(
        {box, {fetched ? tr("A sector that this request moves") : tr("An untouched sector"), bytes}});
    if (box.left() < free || box.left() + small.width(offsetOf(sector)) + 3 > row.right()) continue;
    drawing.addLine({box.bottomLeft() + QPointF(0.5, 0), box.bottomLeft() + QPointF(0.5, 16)},
                    canvas.theme.border, 1);
    drawing.addText(offsetOf(sector), small, box.bottomLeft() + QPointF(3, 11));
    free = box.left() + labelWidth;
  }

  simulator::for_each_lane(step_->active, [&](int lane) {
    const Count offset = step_->offsets[lane];
    QRectF box = boxAt(places_.at(sectorOf(offset)));
    box.translate(static_cast<double>(offset & (sector_bytes - 1)) * byteWidth, 0);
    const double width = step_->width * byteWidth;
    canvas.link(lane, {box.left() + width / 2, box.top()});
    // A hairline parts the lanes' bytes. It has the surface's colour, so that it does not read as waste.
    box.setWidth(width);
    drawing.addBox(box, canvas.theme.surface);
    drawing.addBox(box.adjusted(0, 0, width > 4 ? -0.7 : 0, 0), canvas.colors.used);
  });

  if (breaks_.empty()) return;
  for (const double place : breaks_) {
    const double x = row.left() + place * pitch - (pitch - sector_bytes * byteWidth) / 2;
    for (const double side : {-1.4, 1.4})
      drawing.addLine({x + side - 1.5, row.bottom() - 6, x + side + 1.5, row.top() + 6}, canvas.theme.muted,
                      0.9);
  }
  const QString least = toQt(format_count(*skipped_.begin()));
  const QString most = toQt(format_count(*skipped_.rbegin()));
  drawing.addText(tr("Offsets in bytes. Each // skips %1 bytes.")
                      .arg(least == most ? most : tr("%1 to %2").arg(least, most)),
                  {12, canvas.theme.muted}, row.bottomLeft() + QPointF(0, 28));
}

void BankRow::draw(const QRectF& row, double wordHeight, const RowCanvas& canvas) const {
  Drawing& drawing = canvas.drawing;
  const auto bankBox = [&](Count bank) {
    const double pitch = row.width() / simulator::banks;
    return QRectF(row.left() + static_cast<double>(bank) * pitch, row.top(), pitch - 3, row.height() - 2);
  };
  simulator::for_each_lane(step_->active, [&](int lane) {
    const QRectF box = bankBox(step_->offsets[lane] / simulator::bank_bytes & (simulator::banks - 1));
    canvas.link(lane, {box.center().x(), box.top()});
  });

  // A wide access takes several wavefronts at best, so its first few words are no conflict.
  const int unhindered = step_->conflicts == 0 ? longestQueue() : step_->wavefronts - step_->conflicts;
  for (int bank = 0; bank < simulator::banks; ++bank) {
    const QRectF head = bankBox(bank);
    const auto& queue = queues_[bank];
    drawing.addBox(head, queue.empty() ? canvas.theme.border : canvas.colors.used, 4);
    drawing.addBox(head.adjusted(1, 1, -1, -1), canvas.theme.surface, 3);
    drawing.addText(QString::number(bank), {12, queue.empty() ? canvas.theme.muted : canvas.theme.text},
                    head.center(), Qt::AlignHCenter);
    canvas.spots.push_back(
        {head, {tr("Bank %1").arg(bank), tr("Distinct words wanted: %1").arg(queue.size())}});
    int place = 0;
    for (const auto& [word, lanes] : queue) {
      const QRectF box(head.left(), row.bottom() + place * wordHeight, head.width(), wordHeight * 0.8);
      drawing.addBox(box, place++ < unhindered ? canvas.colors.used : canvas.colors.extra,
                     std::min(3.0, wordHeight / 5));
      canvas.spots.push_back(
          {box, {tr("Word %1, in bank %2").arg(word).arg(bank), tr("Lanes: %1").arg(lanes.join(", "))}});
    }
  }

  // The longest queue's length stands beside it, where the banks there leave room.
  const int longest = longestQueue();
  const auto isLongest = [&](const auto& queue) { return std::ssize(queue) == longest; };
  const TextStyle style{13, canvas.theme.text};
  const double y = row.bottom() + longest * wordHeight - style.lineHeight() / 2;
  const QString words = tr("%1 words wait for one bank, and are served in turn").arg(longest);
  if (step_->conflicts == 0 || std::ranges::count_if(queues_, isLongest) > 1) return;
  const QRectF tallest = bankBox(std::ranges::find_if(queues_, isLongest) - queues_.begin());
  for (const auto& queue : queues_) {
    if (!isLongest(queue) && row.bottom() + static_cast<double>(queue.size()) * wordHeight > y - style.size)
      return;
  }
  if (y - style.size < row.bottom()) return;
  const bool onRight = tallest.center().x() < row.center().x();
  drawing.addText(words, style, {onRight ? tallest.right() + 10 : tallest.left() - 10, y},
                  onRight ? Qt::AlignLeft : Qt::AlignRight);
}

}  // namespace warpglass::gui
