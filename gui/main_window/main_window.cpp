#include "gui/main_window/main_window.hpp"

#include <QBoxLayout>
#include <QPushButton>
#include <QSplitter>
#include <algorithm>

#include "experiments/folders/folder.hpp"
#include "gui/editor/compiler_dialog.hpp"
#include "gui/editor/editor_pane.hpp"
#include "gui/editor/kernels_menu.hpp"
#include "gui/main_window/backend_picker.hpp"
#include "gui/main_window/compare_commands.hpp"
#include "gui/main_window/file_commands.hpp"
#include "gui/main_window/folder_commands.hpp"
#include "gui/main_window/recent_files.hpp"
#include "gui/main_window/run_bar.hpp"
#include "gui/main_window/side_bar.hpp"
#include "gui/main_window/top_bar.hpp"
#include "gui/main_window/view_area.hpp"
#include "gui/main_window/view_menu.hpp"
#include "gui/translation/text.hpp"
#include "gui/widgets/banner.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/style.hpp"
#include "gui/widgets/windows.hpp"

namespace warpglass::gui {
namespace {

constexpr int gap = 12;

/// In a narrower window the editor takes the side bar's place, so that the lanes stay readable.
constexpr int widthForThreePanes = 1800;

/// The most that the editor takes by itself, of the width that it shares with the views.
constexpr int mostEditorPercent = 64;

std::pair<int, std::optional<Language>> wordingOf(const WindowOptions& options) {
  return {options.zoomPercent, options.language};
}

}  // namespace

MainWindow::MainWindow(Session& session)
    : session_(session),
      madeWith_(wordingOf(session.preferences())),
      banner_(new Banner),
      files_(new FileCommands(this, banner_, session)),
      compare_(new CompareCommands(this, banner_, files_, session)),
      runBar_(new RunBar),
      reopener_(makeButton("reopenEditor", tr("Back to the edit"), tr("Ctrl+D"))),
      sideBar_(new SideBar(session.work().forms, {reopener_, runBar_})),
      editor_(new EditorPane(session.work().editor)),
      views_(new ViewArea(session, banner_, compare_->strip())),
      panes_(new QSplitter) {
  layOut();
  connectParts();
  addShortcuts();
  const Arrangement& left = session.preferences().arrangement;
  restoreGeometry(left.geometry);
  // Only now, since under a style sheet a widget is dressed again each time that it gets a parent.
  useTheme();
  for (QWidget* widget : findChildren<QWidget*>(left.focus)) {
    if (!left.focus.isEmpty() && widget->isVisibleTo(this)) widget->setFocus();
  }
}

void MainWindow::layOut() {
  Workspace& work = session_.work();
  auto* viewMenu = new ViewMenu(this, session_.preferences());
  connect(viewMenu, &ViewMenu::themeChosen, this, &MainWindow::useTheme);
  connect(viewMenu, &ViewMenu::wordingChosen, this, [this] {
    if (session_.runs().isRunning()) banner_->showNote(tr("The text will change when this run ends."));
    emit outdated();
  });
  auto* kernels = new KernelsMenu(this, work.editor, work.forms);
  connect(kernels, &KernelsMenu::fileChosen, this, &MainWindow::openKernel);
  connect(new FolderCommands(kernels, banner_, work), &FolderCommands::folderChosen, this,
          &MainWindow::openFolder);
  topBar_ = new TopBar(*files_, compare_->menu(), viewMenu,
                       new BackendPicker(work.backends, session_.control()), sideBar_->width() + 2 * gap);
  topBar_->addMenu(kernels, "kernelsButton", tr("&Kernels"));

  panes_->setObjectName("panes");
  panes_->setChildrenCollapsible(false);
  panes_->setHandleWidth(gap);
  panes_->addWidget(editor_);
  panes_->addWidget(views_);
  editor_->hide();

  auto* body = new QHBoxLayout;
  body->setContentsMargins(gap, gap, gap, gap);
  body->setSpacing(gap);
  body->addWidget(sideBar_);
  body->addWidget(panes_, 1);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(0);
  column->addWidget(topBar_);
  column->addLayout(body, 1);
  giveUsualSize(this);
  sideBar_->setFocus();
}

void MainWindow::connectParts() {
  Runs* runs = &session_.runs();
  connect(&session_, &Session::changed, this, &MainWindow::present);
  connect(&session_, &Session::noticed, banner_, &Banner::tell);
  connect(&session_, &Session::remarked, runBar_, &RunBar::showLoaded);
  connect(&session_.tracer(), &WarpTracer::changed, this, &MainWindow::offerExports);
  connect(runs, &Runs::started, runBar_, &RunBar::showStarting);
  connect(runs, &Runs::progressed, runBar_, &RunBar::showProgress);
  connect(runs, &Runs::cancelling, runBar_, &RunBar::showCancelling);
  connect(runs, &Runs::refused, this, [this](bool inSweep) {
    if (!inSweep) sideBar_->focusError();
  });

  connect(runBar_, &RunBar::pressed, this, &MainWindow::runOrCancel);
  connect(editor_, &EditorPane::runPressed, this, &MainWindow::runOrCancel);
  const auto getCompiler = [this](const std::function<void()>& thenRetry) {
    auto* dialog = new CompilerDialog(this);
    connect(dialog, &CompilerDialog::installed, this, thenRetry);
    dialog->open();
  };
  connect(editor_, &EditorPane::compilerWanted, this, [this, getCompiler] {
    getCompiler([this] {
      EditorState& editor = session_.work().editor;
      editor.program() != nullptr ? runOrCancel() : editor.recheck();
    });
  });
  connect(&session_.work().folders, &OpenFolders::compilerWanted, this,
          [this, getCompiler](const QString& address) {
            getCompiler([this, address] {
              banner_->tell({});
              openFolder(address);
            });
          });
  connect(runBar_, &RunBar::sweepPressed, this, [runs] { runs->runForm(RunKind::sweep); });
  connect(sideBar_, &SideBar::submitted, this, [runs] { runs->runForm(RunKind::point); });
  connect(reopener_, &QPushButton::clicked, &session_.work().editor, &EditorState::toggle);
  connect(panes_, &QSplitter::splitterMoved, this, [this] {
    const QList<int> widths = panes_->sizes();
    session_.preferences().arrangement.editorPercent = 100 * widths[0] / std::max(1, widths[0] + widths[1]);
  });

  connect(views_, &ViewArea::programChosen, files_, &FileCommands::askToSave);
  connect(topBar_, &TopBar::deviceChosen, this, [this] { session_.work().views.showTab("device"); });
  connect(files_, &FileCommands::lessonOpened, this, &MainWindow::lessonOpened);
  connect(files_, &FileCommands::kernelOpened, this, &MainWindow::openKernel);
  connect(files_, &FileCommands::folderOpened, this, &MainWindow::openFolder);
  connect(files_, &FileCommands::opened, &session_, &Session::showOpened);
  connect(files_, &FileCommands::recordingOpened, &session_.work().backends, &BackendList::useRecording);
  const auto remind = [this] {
    if (isOutdated()) emit outdated();
  };
  connect(runs, &Runs::ended, this, remind);
  connect(files_, &FileCommands::exportEnded, this, remind);
}

void MainWindow::addShortcuts() {
  Runs* runs = &session_.runs();
  bindKeys(this, Qt::Key_F5, [runs] { runs->runForm(RunKind::point); });
  bindKeys(this, Qt::Key_F6, [runs] { runs->runForm(RunKind::sweep); });
  bindKeys(this, Qt::Key_F7, [runs] { runs->runForm(RunKind::launch_map); });
  bindKeys(this, Qt::Key_Escape, [this, runs] { runs->isRunning() ? runs->cancel() : banner_->hide(); });
  bindKeys(this, tr("Ctrl+Down"), [this] { sideBar_->step(1); });
  bindKeys(this, tr("Ctrl+Up"), [this] { sideBar_->step(-1); });
  bindKeys(this, tr("Ctrl+Q"), [this] { close(); });
}

bool MainWindow::event(QEvent* event) {
  if (event->type() == QEvent::Close) {
    session_.control().abandon();
    session_.control().cancelTest();
  }
  const bool handled = QWidget::event(event);
  if (event->type() == QEvent::Resize && topBar_ != nullptr) placeEditor();
  // Queued, since Qt is still walking through the widgets that a new style sheet would change.
  if (event->type() == QEvent::ThemeChange)
    QMetaObject::invokeMethod(this, &MainWindow::useTheme, Qt::QueuedConnection);
  return handled;
}

void MainWindow::addMenu(QMenu* menu, const char* name, const QString& title) {
  topBar_->addMenu(menu, name, title);
}

void MainWindow::openFiles(const QStringList& paths) {
  files_->openFiles(paths);
}

void MainWindow::openKernel(const QString& path) {
  banner_->hide();
  if (session_.work().editor.openFile(path)) files_->recent()->add(path);
}

void MainWindow::openFolder(const QString& path) {
  banner_->hide();
  if (session_.work().folders.open(path) && folders::names_folder(toPath(path))) files_->recent()->add(path);
}

bool MainWindow::isBusy() const {
  return session_.runs().isRunning() || files_->isExporting();
}

bool MainWindow::isOutdated() const {
  return wordingOf(session_.preferences()) != madeWith_;
}

WindowOptions MainWindow::options() const {
  WindowOptions now = session_.options();
  now.arrangement.geometry = saveGeometry();
  now.arrangement.focus = focusWidget() != nullptr ? focusWidget()->objectName() : QString();
  return now;
}

void MainWindow::runOrCancel() {
  session_.runs().isRunning() ? session_.runs().cancel() : session_.runs().runForm(RunKind::point);
}

void MainWindow::useTheme() {
  session_.setTheme(applyTheme(session_.preferences().theme, madeWith_.first));
}

void MainWindow::present() {
  const Scene scene = session_.scene();
  const Runs& runs = session_.runs();
  const QString title = scene.spec != nullptr
                            ? phrase(scene.spec->title)
                            : toQt(scene.file ? scene.file->title : scene.results->start.title);
  setWindowTitle(tr("%1 – Warpglass").arg(title.isEmpty() ? toQt(session_.work().forms.chosenId()) : title));

  const auto isTimedEdit = [](const Measurement& each) {
    return each.variant == Edit::variant_id && each.seconds && !each.is_predicted();
  };
  QString timing = std::ranges::any_of(scene.results->measurements, isTimedEdit)
                       ? tr("This text was timed: see Times. The margin has traced averages.")
                       : tr("Not measured: that takes a live GPU. The margin has traced averages.");
  if (const auto ofFile = runs.fileTiming()) timing = toQt(*ofFile);
  if (session_.work().editor.program() != nullptr)
    timing = tr("The GPU is simulated, so its times are predicted, and none is measured.");
  editor_->present(scene.theme, runs.isRunning(), timing);
  placeEditor();

  compare_->refresh();
  if (!runs.isRunning()) runBar_->showIdle(scene.spec != nullptr);
  views_->present(scene);
  offerExports();
}

void MainWindow::placeEditor() {
  const EditorState& state = session_.work().editor;
  const bool open = state.isOpen();
  const bool losesFocus = !open && editor_->isAncestorOf(focusWidget());
  sideBar_->setVisible(!open || width() >= widthForThreePanes);
  editor_->setVisible(open);
  reopener_->setVisible(!open && state.current() != nullptr);
  if (losesFocus) sideBar_->setFocus();
  if (!open) return;

  // Until the user moves the divider, the editor gets room for 80 columns.
  const int shared = width() - 3 * gap - (sideBar_->isHidden() ? 0 : sideBar_->width() + gap);
  const int percent = session_.preferences().arrangement.editorPercent;
  int editorWidth = shared * percent / 100;
  if (percent == Arrangement{}.editorPercent)
    editorWidth = std::clamp(editor_->roomyWidth(), editorWidth, shared * mostEditorPercent / 100);
  panes_->setSizes({editorWidth, shared - editorWidth});
}

void MainWindow::offerExports() {
  const View view = session_.work().views.view();
  const bool measured = !session_.work().shownResults()->measurements.empty();
  const auto& traced = session_.tracer().figure().traced;
  const bool drawn = isTraced(view) ? traced && !traced->empty() : measured;
  files_->setExportable(measured, drawn, drawn && isStepped(view));
}

}  // namespace warpglass::gui
