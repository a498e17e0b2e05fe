#include "gui/charts/chart_view.hpp"

#include <QApplication>
#include <QHelpEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>
#include <algorithm>
#include <cmath>

#include "gui/charts/sheet.hpp"
#include "model/text.hpp"

namespace warpglass::gui {
namespace {

constexpr double leastScreenScale = 0.85;

}  // namespace

ChartView::ChartView(QWidget* parent) : QWidget(parent) {
  setAccessibleName(tr("Chart"));
  setAttribute(Qt::WA_OpaquePaintEvent);
  setMouseTracking(true);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  setFigure({});
}

ChartView::~ChartView() = default;

void ChartView::setFigure(const Figure& figure) {
  figure_ = figure;
  sheet_.reset();
  setAccessibleDescription(shownHeadline(figure_));
  update();
}

QString ChartView::headline() const {
  return accessibleDescription();
}

QSize ChartView::sizeHint() const {
  return {1040, 600};
}

QSize ChartView::minimumSizeHint() const {
  return {480, 280};
}

Sheet& ChartView::sheet() {
  if (!sheet_ || sheet_->pixels() != size())
    sheet_ =
        std::make_unique<Sheet>(figure_, size(), leastScreenScale, std::clamp(figure_.theme.zoom, 0.75, 2.0));
  return *sheet_;
}

bool ChartView::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QWidget::event(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  QStringList lines = sheet().detailsAt(help->pos());
  if (lines.isEmpty()) {
    QToolTip::hideText();
    return true;
  }
  // A tooltip guesses whether its text is markup, so it is given markup with the text escaped.
  for (QString& line : lines) line = QString::fromStdString(printable(line.toStdString())).toHtmlEscaped();
  lines.first() = "<b>" + lines.first() + "</b>";
  QToolTip::showText(
      help->globalPos(),
      "<qt><nobr>" + lines.mid(0, 2).join("<br>") + "</nobr><br>" + lines.mid(2).join("<br>") + "</qt>",
      this);
  return true;
}

std::optional<Zoom> ChartView::draggedZoom() {
  if (!drag_ || std::abs(drag_->dx()) < QApplication::startDragDistance()) return std::nullopt;
  return sheet().zoomBetween(drag_->p1(), drag_->p2());
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
  setCursor(sheet().choiceAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
  if (!drag_) return;
  drag_->setP2(event->position());
  update();
}

void ChartView::mousePressEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton) return event->ignore();
  drag_ = QLineF(event->position(), event->position());
}

void ChartView::mouseReleaseEvent(QMouseEvent* event) {
  if (!drag_) return event->ignore();
  drag_->setP2(event->position());
  const auto zoom = draggedZoom();
  drag_.reset();
  update();
  if (zoom) return emit zoomChosen(*zoom);
  const Measurement* chosen = sheet().choiceAt(event->position());
  if (!chosen) return event->ignore();
  // A copy, since a receiver may set another figure, which destroys the sheet.
  const Measurement measurement = *chosen;
  emit pointClicked(measurement);
}

void ChartView::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  sheet().paint(painter);
  if (!draggedZoom()) return;
  QColor tint = figure_.theme.accent;
  tint.setAlphaF(0.15F);
  painter.fillRect(QRectF(drag_->x1(), 0, drag_->dx(), height()).normalized(), tint);
}

}  // namespace warpglass::gui
