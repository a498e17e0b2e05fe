#include "gui/pages/table_page.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPainter>
#include <QShortcut>
#include <QVBoxLayout>

#include "gui/controls.hpp"
#include "gui/text.hpp"
#include "report/table.hpp"

namespace warpglass::gui {
namespace {

constexpr int widestColumn = 48;  // characters, beyond which a cell wraps
constexpr int cellPadding = 20;

/// Sorts by what a cell stands for, so that 900 µs comes before 2 ms.
class CellItem : public QTableWidgetItem {
 public:
  explicit CellItem(const Cell& cell) : QTableWidgetItem(toQt(cell.text)), cell_(cell) {
    setTextAlignment(Qt::AlignVCenter | (cell.number ? Qt::AlignRight : Qt::AlignLeft));
  }

  const Cell& cell() const { return cell_; }

  bool operator<(const QTableWidgetItem& other) const override {
    const Cell& that = static_cast<const CellItem&>(other).cell_;
    if (cell_.number && that.number) return *cell_.number < *that.number;
    if (cell_.number || that.number) return cell_.number.has_value();
    return cell_.text < that.text;
  }

 private:
  Cell cell_;
};

/// Draws the sort order as a small arrow above the heading, where it takes none of the column's width.
class Header : public QHeaderView {
 public:
  Header() : QHeaderView(Qt::Horizontal) { setSectionsClickable(true); }

 protected:
  void initStyleOptionForIndex(QStyleOptionHeader* option, int section) const override {
    QHeaderView::initStyleOptionForIndex(option, section);
    option->sortIndicator = QStyleOptionHeader::None;
  }

  void paintSection(QPainter* painter, const QRect& area, int section) const override {
    painter->save();
    QHeaderView::paintSection(painter, area, section);
    painter->restore();
    if (section != sortIndicatorSection()) return;
    const double rise = sortIndicatorOrder() == Qt::AscendingOrder ? 2 : -2;
    const QPointF middle(area.center().x(), area.top() + 4);
    painter->setPen(QPen(palette().color(QPalette::Highlight), 2));
    painter->setRenderHint(QPainter::Antialiasing);
    painter->drawPolyline(
        QPolygonF({middle + QPointF(-4, rise), middle - QPointF(0, rise), middle + QPointF(4, rise)}));
  }
};

}  // namespace

TablePage::TablePage() : table_(new QTableWidget), empty_(plainLabel("tableEmpty", "muted")) {
  empty_->setText(tr("No measurements yet. Press Run (F5), or open a results file (Ctrl+O)."));
  empty_->setAlignment(Qt::AlignCenter);

  table_->setObjectName("table");
  table_->setAccessibleName(tr("Measurements"));
  table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
  table_->setSelectionBehavior(QAbstractItemView::SelectRows);
  table_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
  table_->setTabKeyNavigation(false);
  table_->setAlternatingRowColors(true);
  table_->setShowGrid(false);
  table_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
  table_->setTextElideMode(Qt::ElideNone);
  table_->verticalHeader()->hide();
  table_->verticalHeader()->setMinimumSectionSize(fontMetrics().height() + 14);
  table_->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
  QHeaderView* header = new Header;
  table_->setHorizontalHeader(header);
  header->setStretchLastSection(true);
  header->setHighlightSections(false);
  header->setSortIndicator(-1, Qt::AscendingOrder);  // in the order of the run, until a heading is clicked
  table_->hide();

  const auto bind = [this](const QKeySequence& keys, const std::function<void()>& act) {
    new QShortcut(keys, table_, act, Qt::WidgetShortcut);
  };
  bind(QKeySequence::Copy, [this] { copySelection(); });
  bind(Qt::Key_Return, [this, header] {
    const bool again = header->sortIndicatorSection() == table_->currentColumn() &&
                       header->sortIndicatorOrder() == Qt::AscendingOrder;
    table_->sortByColumn(table_->currentColumn(), again ? Qt::DescendingOrder : Qt::AscendingOrder);
  });

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(14, 8, 14, 4);
  column->addWidget(table_);
  column->addWidget(empty_);
}

void TablePage::present(const Scene& scene) {
  if (scene.figure.results == shown_) return;
  shown_ = scene.figure.results;
  empty_->setVisible(shown_.measurements.empty());
  table_->setVisible(!shown_.measurements.empty());
  fill();
}

void TablePage::fill() {
  const Table summary = summary_table(shown_);
  table_->setSortingEnabled(false);  // or rows would move while they are being filled
  table_->clear();
  table_->setColumnCount(static_cast<int>(summary.headings.size()));
  table_->setRowCount(static_cast<int>(summary.rows.size()));
  for (int column = 0; column < table_->columnCount(); ++column) {
    bool numbers = false;
    int widest = fontMetrics().horizontalAdvance(toQt(summary.headings[column]));
    for (int row = 0; row < table_->rowCount(); ++row) {
      const Cell& cell = summary.rows[row].at(column);
      table_->setItem(row, column, new CellItem(cell));
      numbers = numbers || cell.number;
      widest = std::max(widest, fontMetrics().horizontalAdvance(toQt(cell.text)));
    }
    auto* heading = new QTableWidgetItem(toQt(summary.headings[column]));
    heading->setTextAlignment(Qt::AlignVCenter | (numbers ? Qt::AlignRight : Qt::AlignLeft));
    table_->setHorizontalHeaderItem(column, heading);
    table_->setColumnWidth(column,
                           std::min(widest, fontMetrics().averageCharWidth() * widestColumn) + cellPadding);
  }
  table_->setSortingEnabled(true);
}

void TablePage::copySelection() const {
  const QItemSelectionModel* selection = table_->selectionModel();
  Table copied{.headings = summary_table(shown_).headings};
  for (int row = 0; row < table_->rowCount(); ++row) {
    if (selection->hasSelection() && !selection->isRowSelected(row)) continue;
    std::vector<Cell>& cells = copied.rows.emplace_back();
    for (int column = 0; column < table_->columnCount(); ++column) {
      cells.push_back(static_cast<const CellItem*>(table_->item(row, column))->cell());
    }
  }
  QGuiApplication::clipboard()->setText(toQt(to_csv(copied, '\t')));
}

}  // namespace warpglass::gui
