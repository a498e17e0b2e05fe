#include "gui/own/own_window.hpp"

#include <QBoxLayout>
#include <QDateTime>
#include <QEvent>
#include <QFileInfo>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QShortcut>
#include <QSplitter>

#include "gui/files/drop_target.hpp"
#include "gui/language/text.hpp"
#include "gui/own/own_form.hpp"
#include "gui/own/own_warp.hpp"
#include "gui/widgets/banner.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/windows.hpp"

namespace warpglass::gui {

OwnWindow::OwnWindow(QWidget* parent, const QString& path, OwnContext context)
    : QWidget(parent, Qt::Window),
      path_(absoluteName(path)),
      context_(std::move(context)),
      banner_(new Banner),
      form_(new OwnForm([this] {
        forms_[chosen_].typed = form_->form();
        forgetTrace();
        typing_.start();
      })),
      warp_(new OwnWarp(banner_, [this] { traceWarp(false); })) {
  setWindowTitle(tr("%1 — Warpglass").arg(QFileInfo(path_).fileName()));
  auto* upper = new QSplitter;
  upper->addWidget(makeSource());
  upper->addWidget(makeReport());
  auto* panes = new QSplitter(Qt::Vertical);
  panes->addWidget(upper);
  panes->addWidget(warp_);
  for (QSplitter* splitter : {upper, panes}) {
    splitter->setObjectName("panes");
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(10);
  }
  upper->setSizes({750, 265});
  panes->setSizes({310, 400});
  auto* views = new QVBoxLayout;
  views->addWidget(banner_);
  views->addWidget(panes, 1);
  auto* body = new QHBoxLayout(this);
  body->setContentsMargins(10, 10, 10, 10);
  body->setSpacing(10);
  body->addWidget(makeSide());
  body->addLayout(views, 1);
  giveUsualSize(this);

  workers_.setMaxThreadCount(4);  // one for each lane
  for (QTimer* timer : {&settle_, &typing_}) {
    timer->setSingleShot(true);
    timer->setInterval(150);
  }
  connect(&typing_, &QTimer::timeout, this, &OwnWindow::retrace);
  connect(&settle_, &QTimer::timeout, this, [this] {
    if (watchFiles() != stamps_) reload();
  });
  connect(&watcher_, &QFileSystemWatcher::fileChanged, this, [this] { settle_.start(); });
  connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
    if (!settle_.isActive()) settle_.start();
  });
  connect(
      new DropTarget(this), &DropTarget::filesDropped, this,
      [this](const QStringList& paths) { open(parentWidget(), paths.first(), context_); },
      Qt::QueuedConnection);
  new QShortcut(QKeySequence::Close, this, [this] { close(); });
  kernels_->setFocus();
  useTheme();
  reload();
}

OwnWindow::~OwnWindow() {
  for (std::stop_source* lane : {&opening_, &tracing_, &stepping_, &timing_}) lane->request_stop();
  workers_.waitForDone();
  kernels_->disconnect(this);  // it outlives our members, and signals as it is emptied
}

OwnWindow* OwnWindow::open(QWidget* parent, const QString& path, const OwnContext& context) {
  OwnWindow* found = nullptr;
  for (OwnWindow* window : parent->findChildren<OwnWindow*>()) {
    if (window->isVisible() && window->path_ == absoluteName(path)) found = window;
  }
  if (found == nullptr) found = new OwnWindow(parent, path, context);
  if (context.opened) context.opened(path);
  found->setAttribute(Qt::WA_DeleteOnClose);
  found->show();
  found->raise();
  found->activateWindow();
  return found;
}

void OwnWindow::moveTo(QWidget* parent, const OwnContext& context) {
  if (!isVisible()) return;
  const QByteArray where = saveGeometry();
  context_ = context;
  setParent(parent, windowFlags());
  restoreGeometry(where);
  show();
}

void OwnWindow::addEntry(QMenu* menu, QWidget* parent, const OwnContext& context) {
  auto* action = new QAction(tr("&Open kernel…"), parent);
  action->setObjectName("openKernel");
  action->setShortcut(QKeySequence(tr("Ctrl+Shift+K")));
  connect(action, &QAction::triggered, parent, [parent, context] {
    QFileDialog* picker =
        makeOpenPicker(parent, tr("Open kernel"), {}, tr("CUDA (*.cu *.cuh *.ptx);;All files (*)"));
    connect(
        picker, &QFileDialog::fileSelected, parent,
        [parent, context](const QString& path) { open(parent, path, context); }, Qt::QueuedConnection);
    picker->open();
  });
  parent->addAction(action);
  menu->insertAction(menu->actions().value(0), action);
}

void OwnWindow::changeEvent(QEvent* event) {
  // Queued, since the main window learns its new theme only after it has dressed the application.
  if (event->type() == QEvent::StyleChange || event->type() == QEvent::PaletteChange)
    QMetaObject::invokeMethod(this, &OwnWindow::useTheme, Qt::QueuedConnection);
  QWidget::changeEvent(event);
}

void OwnWindow::send(std::stop_source& lane, Errand errand, std::function<void(const QString&)> failed) {
  lane.request_stop();
  lane = {};
  workers_.start([this, errand = std::move(errand), failed = std::move(failed), stop = lane.get_token()] {
    std::function<void()> then;
    try {
      if (!stop.stop_requested()) then = errand(stop);
    } catch (const std::exception& error) {
      then = [failed, words = phrase(error.what())] { failed(words); };
    }
    // Stops are requested on the window's thread, so there a superseded errand is always known as one.
    QMetaObject::invokeMethod(this, [then, stop] {
      if (!stop.stop_requested()) then();
    });
  });
}

/// Gives the files' sizes and dates. An editor that saves by renaming ends the watch on a file, so their
/// folders are watched too, and the watches are renewed.
QString OwnWindow::watchFiles() {
  QStringList files{path_};
  if (opened_) {
    for (const auto& header : opened_->headers) files << fromPath(header);
  }
  QString stamps;
  for (const QString& name : files) {
    const QFileInfo file(name);
    for (const QString& each : {name, file.absolutePath()}) {
      if (QFileInfo::exists(each) && !(watcher_.files() + watcher_.directories()).contains(each))
        watcher_.addPath(each);
    }
    std::error_code absent;
    stamps += QString("%1@%2@%3 ")
                  .arg(std::filesystem::file_size(toPath(name), absent))
                  .arg(std::filesystem::last_write_time(toPath(name), absent).time_since_epoch().count())
                  .arg(file.metadataChangeTime().toMSecsSinceEpoch());
  }
  return stamps;
}

void OwnWindow::reload() {
  stamps_ = watchFiles();
  forgetTrace();
  status_->setText(tr("Compiling…"));
  const own::OpenOptions options{.instantiate = instantiate_, .portable = true};
  send(
      opening_,
      [this, options, file = toPath(path_)](const std::stop_token& stop) {
        const auto opened = std::make_shared<const own::Opened>(own::open_file(file, options, stop));
        return [this, opened] { takeFile(opened); };
      },
      [this](const QString& words) {
        own::Opened unread;
        unread.failure = say("unread", "{cause}", {{"cause", words.toStdString()}});
        if (opened_) unread.headers = opened_->headers;
        takeFile(std::make_shared<const own::Opened>(std::move(unread)));
      });
}

void OwnWindow::takeFile(std::shared_ptr<const own::Opened> opened) {
  const bool sameFiles = opened->headers == (opened_ ? opened_->headers : decltype(opened->headers){});
  opened_ = std::move(opened);
  if (!sameFiles) stamps_ = watchFiles();
  forgetTrace();
  if (!opened_->notes.empty()) banner_->showNote(toQt(opened_->notes.front()));
  form_->setEnabled(!opened_->kernels.empty());
  if (!opened_->unused_templates.empty())
    template_->setPlaceholderText(tr("A template, as %1<256>").arg(toQt(opened_->unused_templates.front())));
  template_->setVisible(!opened_->unused_templates.empty() || !instantiate_.empty());
  if (opened_->kernels.empty()) return showDiagnostics();

  const QSignalBlocker quiet(kernels_);
  kernels_->clear();
  std::map<std::string, int> overloads;
  int row = 0;
  for (const own::Kernel& each : opened_->kernels) {
    const QString key = toQt(each.name) + '#' + QString::number(overloads[each.name]++);
    if (chosen_.isEmpty() ? each.symbol == opened_->wanted : key == chosen_) row = kernels_->count();
    auto* item = new QListWidgetItem(toQt(each.name), kernels_);
    item->setData(Qt::UserRole, key);
    item->setToolTip(plainTip(toQt(each.signature())));
  }
  kernels_->setFixedHeight(std::min(kernels_->count(), 5) * kernels_->sizeHintForRow(0) + 6);
  kernels_->setCurrentRow(row);
  chooseKernel();
}

const own::Kernel* OwnWindow::kernel() const {
  const int row = kernels_->currentRow();
  return opened_ && row >= 0 && row < std::ssize(opened_->kernels) ? &opened_->kernels[row] : nullptr;
}

void OwnWindow::chooseKernel() {
  if (kernel() == nullptr) return;
  chosen_ = kernels_->currentItem()->data(Qt::UserRole).toString();
  const own::Form guess = own::guess_form(*opened_, *kernel());
  Remembered& kept = forms_[chosen_];
  kept = {guess, own::carry_over(guess, kept.guessed, kept.typed)};
  form_->setForm(kept.typed);
  showSource(kernel()->source, toQt(kernel()->bare_name()));
  retrace();
}

void OwnWindow::forgetTrace() {
  typing_.stop();
  tracing_.request_stop();
  stepping_.request_stop();
  trial_.reset();
  endTiming({}, "");
}

void OwnWindow::retrace() {
  if (kernel() == nullptr) return;
  forgetTrace();
  status_->setText(tr("Tracing…"));
  send(
      tracing_,
      [this, opened = opened_, chosen = *kernel(), form = form_->form()](const std::stop_token& stop) {
        const auto trial = std::make_shared<const own::Trial>(*opened, chosen, form);
        return [this, trial, survey = trial->survey(stop)] {
          trial_ = trial;
          hasFault_ = !survey.faults.empty();
          endTiming({}, "");
          showSurvey(survey);
          traceWarp(true);
        };
      },
      [this](const QString& words) { showRefusal(words); });
}

void OwnWindow::traceWarp(bool anew) {
  if (!trial_) return;
  send(
      stepping_,
      [this, anew, trial = trial_, choice = warp_->choice(),
       title = QFileInfo(path_).fileName().toStdString()](const std::stop_token& stop) {
        const auto traced = std::make_shared<Traced>();
        traced->title = title;
        traced->strands = {trial->strand(choice.block, choice.warp, choice.steps, stop)};
        traced->strands[0].trace.findings.clear();  // they are listed beside the source
        traced->moments = warps::pair_steps(traced->strands);
        traced->blocks = trial->job().launch.grid.product();
        traced->warps = simulator::warps_in(trial->job().launch.block);
        return [this, traced, anew] { warp_->present(traced, anew); };
      },
      [this](const QString& words) { banner_->showError(words); });
}

void OwnWindow::time(bool despiteFaults) {
  if (isTiming_) return endTiming(tr("Not timed. It was cancelled."), "muted");
  if (!trial_) return;
  const std::pair<Place, int> where = context_.place();
  const bool live = where.first.kind == Place::Kind::local || where.first.is_remote();
  if (live && hasFault_ && !despiteFaults) {
    endTiming(phrase(own::held_for_faults().sentence()), "error");
    return force_->show();
  }
  endTiming(tr("Timing…"), "muted");
  isTiming_ = true;
  time_->setText(tr("Cancel"));
  own::TimingJob job = trial_->job();
  job.device = where.second;
  send(
      timing_,
      [this, job, place = where.first, program = context_.program](const std::stop_token& stop) {
        const auto waiting = [&](const Event& event) {
          QMetaObject::invokeMethod(this, [this, stop, words = sentence(std::get<Progress>(event).label)] {
            if (!stop.stop_requested()) timed_->setText(words);
          });
        };
        return [this, timing = own::time_at(place, program, job, waiting, stop)] {
          endTiming(phrase(timing.sentence()), timing.outcome == own::Timing::Outcome::failed ? "error" : "");
        };
      },
      [this](const QString& words) { endTiming(words, "error"); });
}

void OwnWindow::endTiming(const QString& words, const char* tone) {
  timing_.request_stop();
  isTiming_ = false;
  time_->setText(tr("Time"));
  time_->setEnabled(trial_ != nullptr);
  force_->hide();
  setTone(timed_, tone);
  showText(timed_, words);
}

}  // namespace warpglass::gui
