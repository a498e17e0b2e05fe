#include "gui/file_commands.hpp"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLineEdit>
#include <QWidgetAction>
#include <set>

#include "gui/charts/chart_export.hpp"
#include "gui/text.hpp"
#include "model/results_file.hpp"
#include "model/sweep.hpp"
#include "report/table.hpp"

namespace warpglass::gui {
namespace {

QString spell(QSize size) {
  return QString("%1 × %2").arg(size.width()).arg(size.height());
}

/// Differs from view to view, so that saving a sweep does not offer to replace the run.
QString stemFor(const Figure& figure, const QString& suffix) {
  QString stem = QFileInfo(toQt(figure.results.start.request.experiment)).fileName();
  if (figure.view == View::sweep) stem += "-sweep";
  if (figure.view == View::launchMap) stem += "-map";
  if (figure.view == View::timeline && suffix != "jsonl" && suffix != "csv") stem += "-timeline";
  return stem;
}

}  // namespace

FileCommands::FileCommands(QWidget* window, Banner* banner, std::function<Figure()> figure)
    : QObject(window),
      window_(window),
      banner_(banner),
      figure_(std::move(figure)),
      menu_(new QMenu(window)),
      sizes_(new QActionGroup(this)) {
  open_ = makeAction("open", tr("Open…"), tr("Ctrl+O"), [this] { askToOpen(); });
  save_ = makeAction("save", tr("Save…"), tr("Ctrl+S"), [this] { askToWrite(tr("Results"), "jsonl"); });

  const QList<QAction*> charts{
      makeAction("export-png", tr("Chart as &PNG…"), tr("Ctrl+E"),
                 [this] { askToWrite(tr("PNG image"), "png"); }),
      makeAction("export-svg", tr("Chart as &SVG…"), {}, [this] { askToWrite(tr("SVG drawing"), "svg"); }),
      makeAction("export-pdf", tr("Chart as P&DF…"), {}, [this] { askToWrite(tr("PDF document"), "pdf"); }),
      makeAction("copy-chart", tr("&Copy chart"), tr("Ctrl+Shift+C"), [this] {
        report(tr("Copied the chart."),
               [this] { QGuiApplication::clipboard()->setImage(renderImage(figure_(), size_)); });
      })};
  const QList<QAction*> tables{
      makeAction("export-csv", tr("Measurements as CS&V…"), {},
                 [this] { askToWrite(tr("CSV table"), "csv"); }),
      makeAction("copy-table", tr("Copy &table"), tr("Ctrl+Shift+T"), [this] {
        QGuiApplication::clipboard()->setText(toQt(to_csv(summary_table(figure_().results), '\t')));
        banner_->showDone(tr("Copied the table."));
      })};
  needResults_ << save_ << charts << tables;

  menu_->setObjectName("exportMenu");
  menu_->addActions(charts);
  addSizes();
  menu_->addSeparator();
  menu_->addActions(tables);
}

QAction* FileCommands::makeAction(const char* name, const QString& title, const QString& keys,
                                  const std::function<void()>& act) {
  auto* action = new QAction(title, this);
  action->setObjectName(name);
  action->setShortcut(QKeySequence(keys));
  connect(action, &QAction::triggered, this, act);
  window_->addAction(action);
  return action;
}

void FileCommands::addSizes() {
  sizeMenu_ = menu_->addMenu(QString());
  sizeMenu_->setObjectName("sizeMenu");
  sizes_->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
  for (const QSize size : {QSize(1024, 768), QSize(1280, 720), defaultExportSize, QSize(3840, 2160)}) {
    QAction* action = sizeMenu_->addAction(spell(size), this, [this, size] { setExportSize(size); });
    action->setCheckable(true);
    action->setData(size);
    sizes_->addAction(action);
  }

  auto* other = new QLineEdit;
  other->setObjectName("exportSize");
  other->setAccessibleName(tr("Another chart size"));
  other->setPlaceholderText(tr("Other, as 1600x900"));
  other->setMinimumWidth(other->fontMetrics().horizontalAdvance(other->placeholderText()) + 30);
  connect(other, &QLineEdit::returnPressed, this, [this, other] {
    sizeMenu_->close();
    menu_->close();
    report(tr("Charts will be exported at %1.").arg(other->text()),
           [&] { setExportSize(parseExportSize(other->text())); });
  });
  auto* holder = new QWidgetAction(this);
  holder->setDefaultWidget(other);
  sizeMenu_->addAction(holder);
  setExportSize(size_);
}

void FileCommands::setHasResults(bool hasResults) {
  for (QAction* action : needResults_) action->setEnabled(hasResults);
}

void FileCommands::setExportSize(QSize size) {
  size_ = size;
  sizeMenu_->setTitle(tr("Chart si&ze: %1").arg(spell(size)));
  for (QAction* action : sizes_->actions()) action->setChecked(action->data().toSize() == size);
}

void FileCommands::askToOpen() {
  auto* picker =
      new QFileDialog(window_, tr("Open results"), folder_, tr("Results (*.jsonl);;All files (*)"));
  picker->setAttribute(Qt::WA_DeleteOnClose);
  picker->setFileMode(QFileDialog::ExistingFiles);
  connect(picker, &QFileDialog::filesSelected, this, &FileCommands::openFiles);
  picker->open();
}

void FileCommands::openFiles(const QStringList& paths) {
  QStringList remarks;
  std::set<std::pair<std::string, RunKind>> slotsFilled;
  bool refused = false;
  for (const QString& path : paths) {
    const QFileInfo file(path);
    folder_ = file.absolutePath();
    try {
      const Results results = load_results(toPath(path));
      emit opened(results);
      for (const Message& note : results.notes) remarks << tr("%1: %2").arg(file.fileName(), toQt(note));
      if (!slotsFilled.emplace(results.start.request.experiment, kind_of(results.start.request)).second) {
        remarks << tr("%1 is shown in place of an earlier file of the same experiment and kind.")
                       .arg(file.fileName());
      }
    } catch (const Error& error) {
      remarks << toQt(error.message());
      refused = true;
    }
  }
  if (refused) {
    banner_->showError(remarks.join('\n'));
  } else if (!remarks.isEmpty()) {
    banner_->showNote(remarks.join('\n'));
  } else {
    banner_->hide();
  }
}

void FileCommands::askToWrite(const QString& kind, const QString& suffix) {
  const Figure figure = figure_();  // as it was when asked for, though a run may go on behind the picker
  auto* picker = new QFileDialog(window_, tr("Save as"), folder_, QString("%1 (*.%2)").arg(kind, suffix));
  picker->setAttribute(Qt::WA_DeleteOnClose);
  picker->setAcceptMode(QFileDialog::AcceptSave);
  picker->setDefaultSuffix(suffix);
  picker->selectFile(stemFor(figure, suffix) + '.' + suffix);
  connect(picker, &QFileDialog::fileSelected, this, [this, figure, suffix](const QString& path) {
    folder_ = QFileInfo(path).absolutePath();
    report(tr("Saved %1").arg(path), [&] {
      if (suffix == "jsonl") {
        save_results(toPath(path), figure.results);
      } else {
        exportFigure(figure, path, size_);
      }
    });
  });
  picker->open();
}

void FileCommands::report(const QString& done, const std::function<void()>& work) {
  try {
    work();
    banner_->showDone(done);
  } catch (const Error& error) {
    banner_->showError(toQt(error.message()));
  }
}

}  // namespace warpglass::gui
