#include "gui/views/table_page.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QShortcut>
#include <QVBoxLayout>
#include <numeric>

#include "gui/translation/text.hpp"
#include "gui/views/measurement_details.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/glossary.hpp"
#include "model/text.hpp"
#include "report/table.hpp"

namespace warpglass::gui {
namespace {

constexpr int cellPadding = 14;
constexpr int detailLines = 6;

/// Too wide for a column, which only counts them.
constexpr std::string_view notesHeading = "Notes";

/// The columns that move to the details while the table is too wide, the first to go first.
constexpr std::string_view lesserHeadings[] = {
    "Relative", "Error (L2)", "Samples",  "Grid, block",
    "Setup",    "Spread",     "Bound by", "Total against the step before"};

QString headingTip(std::string_view heading) {
  if (heading == "GB/s") return definingTip({}, {"bandwidth"});
  if (heading == "Total" || heading == "Samples") return definingTip({}, {"median"});
  if (heading == "Memory") return definingTip({}, {"resident", "pageable", "pinned", "managed", "zero-copy"});
  return tipAbout({}, heading);
}

QString wordsOf(const Cell& cell) {
  return toQt(printable((cell.message ? toQt(*cell.message) : phrase(cell.text)).toStdString()));
}

/// Sorts by what a cell stands for, so that 900 µs comes before 2 ms.
class CellItem : public QTableWidgetItem {
 public:
  CellItem(const Cell& cell, std::size_t measurement)
      : QTableWidgetItem(wordsOf(cell)), cell_(cell), measurement_(measurement) {
    setTextAlignment(Qt::AlignVCenter | (cell.number ? Qt::AlignRight : Qt::AlignLeft));
  }

  const Cell& cell() const { return cell_; }
  std::size_t measurement() const { return measurement_; }

  bool operator<(const QTableWidgetItem& other) const override {
    const Cell& that = static_cast<const CellItem&>(other).cell_;
    if (cell_.number && that.number) return *cell_.number < *that.number;
    if (cell_.number || that.number) return cell_.number.has_value();
    return cell_.text < that.text;
  }

 private:
  Cell cell_;
  std::size_t measurement_;  ///< its position in the results, however the rows are sorted
};

const CellItem& itemAt(const QTableWidget& table, int row, int column) {
  return *static_cast<const CellItem*>(table.item(row, column));
}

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

TablePage::TablePage()
    : table_(new QTableWidget), details_(new QTextBrowser), empty_(plainLabel("tableEmpty", "muted")) {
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
  table_->setWordWrap(false);
  table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 12);
  QHeaderView* header = new Header;
  table_->setHorizontalHeader(header);
  header->setHighlightSections(false);
  header->setSortIndicator(-1, Qt::AscendingOrder);  // in the order of the run, until a heading is clicked
  table_->hide();
  connect(table_, &QTableWidget::currentItemChanged, this, &TablePage::showDetails);

  details_->setObjectName("details");
  details_->setAccessibleName(tr("Details of the current row"));
  details_->setFixedHeight(fontMetrics().lineSpacing() * detailLines + 20);
  details_->hide();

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
  column->addWidget(details_);
  column->addWidget(empty_);
}

void TablePage::present(const Scene& scene) {
  theme_ = scene.theme;
  const std::size_t rows = scene.results->measurements.size();
  if (scene.results != shown_ || rows != static_cast<std::size_t>(table_->rowCount())) {
    // The reader's row is kept while more arrive.
    const bool keep = scene.results == shown_ && table_->currentItem() != nullptr;
    const std::size_t current = keep ? itemAt(*table_, table_->currentRow(), 0).measurement() : 0;
    const QSignalBlocker quiet(table_);
    shown_ = scene.results;
    fill();
    for (int row = 0; row < table_->rowCount(); ++row) {
      if (itemAt(*table_, row, 0).measurement() != current) continue;
      table_->setAutoScroll(false);
      table_->setCurrentCell(row, 0,
                             keep ? QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows
                                  : QItemSelectionModel::NoUpdate);
      table_->setAutoScroll(true);
    }
    empty_->setVisible(rows == 0);
    table_->setVisible(rows > 0);
    details_->setVisible(rows > 0);
  }
  fitColumns();
}

void TablePage::resizeEvent(QResizeEvent*) {
  fitColumns();
}

void TablePage::fill() {
  const Table summary = summary_table(*shown_);
  headings_ = summary.headings;
  widths_.clear();
  table_->setSortingEnabled(false);  // or rows would move while they are being filled
  table_->clear();
  table_->setColumnCount(static_cast<int>(summary.headings.size()));
  table_->setRowCount(static_cast<int>(summary.rows.size()));
  const QFontMetrics metrics = fontMetrics();
  for (int column = 0; column < table_->columnCount(); ++column) {
    bool numbers = false;
    int widest = metrics.horizontalAdvance(phrase(headings_[column]));
    for (int row = 0; row < table_->rowCount(); ++row) {
      auto* item = new CellItem(summary.rows[row].at(column), row);
      if (headings_[column] == notesHeading && !item->text().isEmpty()) {
        const Measurement& measurement = shown_->measurements[row];
        item->setToolTip(plainTip(item->text()));
        item->setText(QString::number(measurement.notes.size() + (measurement.reason ? 1 : 0)));
        item->setTextAlignment(Qt::AlignCenter);
      }
      numbers = numbers || item->cell().number;
      widest = std::max(widest, metrics.horizontalAdvance(item->text()));
      table_->setItem(row, column, item);
    }
    auto* heading = new QTableWidgetItem(phrase(headings_[column]));
    heading->setTextAlignment(Qt::AlignVCenter | (numbers ? Qt::AlignRight : Qt::AlignLeft));
    heading->setToolTip(headingTip(headings_[column]));
    table_->setHorizontalHeaderItem(column, heading);
    widths_.push_back(widest + cellPadding);
  }
  table_->setSortingEnabled(true);
}

void TablePage::fitColumns() {
  if (widths_.empty()) return;
  const QMargins margins = layout()->contentsMargins();
  int spare = width() - margins.left() - margins.right() - table_->verticalScrollBar()->sizeHint().width() -
              std::reduce(widths_.begin(), widths_.end());
  std::vector<bool> hidden(widths_.size());
  for (const std::string_view heading : lesserHeadings) {
    const auto found = std::ranges::find(headings_, heading);
    if (spare >= 0 || found == headings_.end()) continue;
    hidden[found - headings_.begin()] = true;
    spare += widths_[found - headings_.begin()];
  }
  const int share = std::max(spare, 0) / static_cast<int>(std::count(hidden.begin(), hidden.end(), false));
  for (int column = 0; column < table_->columnCount(); ++column) {
    table_->setColumnHidden(column, hidden[column]);
    table_->setColumnWidth(column, widths_[column] + share);
  }
  showDetails();
}

void TablePage::showDetails() {
  if (table_->currentItem() == nullptr) return;
  const int row = table_->currentRow();
  QStringList facts;
  for (int column = 0; column < table_->columnCount(); ++column) {
    const Cell& cell = itemAt(*table_, row, column).cell();
    const std::string& text = cell.text;
    if (table_->isColumnHidden(column) && !text.empty())
      facts << tr("%1: %2").arg(phrase(headings_[column]), wordsOf(cell));
  }
  details_->setHtml(detailsOf(shown_->measurements.at(itemAt(*table_, row, 0).measurement()), facts, theme_));
}

void TablePage::copySelection() const {
  const QItemSelectionModel* selection = table_->selectionModel();
  // Asking the selection about each row would search all of its ranges, and a sort leaves one for each cell.
  std::vector<bool> wanted(table_->rowCount(), !selection->hasSelection());
  for (const QModelIndex& index : selection->selectedIndexes()) wanted[index.row()] = true;
  Table copied{.headings = headings_};
  for (int row = 0; row < table_->rowCount(); ++row) {
    if (!wanted[row]) continue;
    std::vector<Cell>& cells = copied.rows.emplace_back();
    for (int column = 0; column < table_->columnCount(); ++column) {
      cells.push_back(itemAt(*table_, row, column).cell());
    }
  }
  QGuiApplication::clipboard()->setText(toQt(to_csv(copied, '\t')));
}

}  // namespace warpglass::gui
