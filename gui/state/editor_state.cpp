#include "gui/state/editor_state.hpp"

#include <QScopedValueRollback>
#include <QTextCursor>

#include "compiler/sources.hpp"
#include "experiments/edits.hpp"
#include "explain/pairing.hpp"
#include "gui/state/edit_results.hpp"
#include "gui/translation/file_names.hpp"
#include "gui/translation/text.hpp"
#include "model/files.hpp"
#include "tasks/judge.hpp"

namespace warpglass::gui {
namespace {

/// What opens the folder again at another start. Empty for none, and for an exercise.
std::string addressOf(const folders::Folder* folder) {
  if (folder == nullptr || (folder->path.empty() && !folder->manifest.based_on.empty())) return {};
  return folder->path.empty() ? folder->manifest.id : fromPath(folder->path).toStdString();
}

/// Longer than the gap between two keys, and short enough to leave most of a second for the compiler.
constexpr int editPauseMs = 200;

/// Replaces only what differs, as one step, so that undoing it puts the cursor there.
void changeTextTo(QTextDocument& document, const QString& next) {
  const QString now = document.toPlainText();
  const qsizetype head = std::mismatch(now.begin(), now.end(), next.begin(), next.end()).first - now.begin();
  const qsizetype tail =
      std::mismatch(now.rbegin(), now.rend() - head, next.rbegin(), next.rend() - head).first - now.rbegin();
  QTextCursor cursor(&document);
  cursor.setPosition(static_cast<int>(head));
  cursor.setPosition(static_cast<int>(now.size() - tail), QTextCursor::KeepAnchor);
  cursor.beginEditBlock();
  cursor.insertText(next.sliced(head, next.size() - head - tail));
  cursor.endEditBlock();
}

}  // namespace

EditorState::EditorState(Forms& forms, const QString& draftFolder)
    : forms_(forms), drafts_(forms, draftFolder) {
  pause_.setSingleShot(true);
  connect(&pause_, &QTimer::timeout, this, &EditorState::check);
  connect(&document_, &QTextDocument::contentsChanged, this, &EditorState::takeText);
}

UserFile* EditorState::file() {
  return current_ != nullptr && files_.contains(current_->experiment) ? &files_.at(current_->experiment)
                                                                      : nullptr;
}

std::shared_ptr<const LiveEdit> EditorState::live() const {
  if (current_ == nullptr || current_->isHeld || drafts_.originalOf(*current_) == nullptr) return nullptr;
  return std::make_shared<const LiveEdit>(
      LiveEdit{current_->edit, report_.built, report_.problem, !current_->exercise.empty()});
}

void EditorState::follow() {
  const bool sameForm = std::exchange(checkedWith_, forms_.request()) == forms_.request();
  if (active_[forms_.chosenId()] != current_) return showCurrent();
  if (!sameForm && current_ != nullptr) checkAfter(editPauseMs);
}

void EditorState::warmUp() {
  if (!std::exchange(isWarm_, true)) jobs_.add([](const JobQueue::Job&) { warmUpCompiler(); });
}

void EditorState::predictFor(const std::optional<CardProfile>& card) {
  const auto nameOf = [](const std::optional<CardProfile>& each) {
    return each ? each->gpu.name : std::string();
  };
  if (nameOf(std::exchange(card_, card)) != nameOf(card) && current_ != nullptr) recheck();
}

void EditorState::offerKept() {
  Notice notice{drafts_.readKept()};
  if (!drafts_.all().empty()) {
    notice.offer = tr("Open it");
    notice.act = [this, id = drafts_.all().front().id] {
      if (Draft* draft = drafts_.find(id)) open(*draft);
    };
  }
  if (!notice.words.isEmpty()) emit noticed(notice);
}

void EditorState::editCopy(const std::string& variant) {
  const auto failure = failure_of([&] {
    open(drafts_.findOrAdd({.experiment = forms_.chosenId(),
                            .edit = edits::copy_of(*forms_.experiment(), variant),
                            .folder = addressOf(forms_.experiment()->folder.get())},
                           [](const Draft& draft) { return draft.exercise.empty() && !draft.isForeign; }));
  });
  if (failure) emit noticed(Notice::error(toQt(*failure)));
}

void EditorState::adopt(const Request& request, bool held) {
  if (!request.edit || (held && request.edit->source.empty()) || namesFile(request.experiment)) return;
  Edit edit{request.edit->variant, request.edit->source};
  if (!held) edit.time_limit = request.edit->time_limit;
  // A text that is already being worked on has been asked for. Any other is a file's, whoever wrote it.
  const auto isKnown = [&](const Draft& draft) {
    return isSameText(draft.edit, edit) && (draft.isHeld || &draft == active_[request.experiment]);
  };
  open(drafts_.findOrAdd({.experiment = request.experiment, .edit = edit, .isForeign = true, .isHeld = held},
                         isKnown),
       false);
}

Request EditorState::firstRequestOf(const folders::Folder& task) const {
  return tasks::Judge(task, forms_.catalogue().find(task.experiment())).first_request();
}

void EditorState::startTask(const std::string& id) {
  const folders::Folder& folder = *forms_.catalogue().folder(id);
  const Request request = firstRequestOf(folder);
  Draft& draft =
      drafts_.findOrAdd({.experiment = request.experiment, .edit = request.edit.value(), .exercise = id},
                        [&](const Draft& each) { return each.exercise == id; });
  draft.folder = addressOf(&folder);
  open(draft);
}

void EditorState::followFolders() {
  for (Draft& draft : drafts_.all()) {
    std::string first = draft.initial;
    const Experiment* experiment = forms_.find(draft.experiment);
    if (const folders::Folder* task = drafts_.taskOf(draft)) {
      first = firstRequestOf(*task).edit.value().source;
    } else if (!draft.folder.empty() && draft.exercise.empty() && drafts_.originalOf(draft) != nullptr) {
      first = edits::copy_of(*experiment, draft.edit.variant).source;
    }
    // A text that the user has not changed follows its file.
    if (draft.edit.source == std::exchange(draft.initial, first)) draft.edit.source = first;
  }
  if (current_ == nullptr) return;
  showText(toQt(current_->edit.source));
  emit taskChanged();
  recheck();
  emit changed();
}

bool EditorState::openFile(const QString& path) {
  const auto failure = failure_of([&] {
    const DecodedText read = compiler::read_source(toPath(path));
    if (const auto note = read.note(toPath(path).filename().string())) emit noticed({toQt(*note)});
    open(drafts_.findOrAdd({.experiment = absoluteName(path).toStdString(), .edit = {"file", read.text}},
                           [](const Draft&) { return true; }));
  });
  if (failure) emit noticed(Notice::error(toQt(*failure)));
  return !failure;
}

void EditorState::open(Draft& draft, bool showsTrace) {
  if (namesFile(draft.experiment)) addFile(draft);
  if (!draft.folder.empty() &&
      (!drafts_.isUsable(draft) || (!draft.exercise.empty() && drafts_.taskOf(draft) == nullptr)))
    emit folderWanted(toQt(draft.folder));
  forms_.addAndChoose({draft.experiment, drafts_.titleOf(draft).toStdString()});
  if (const folders::Folder* task = drafts_.taskOf(draft)) {
    forms_.borrow(firstRequestOf(*task));
  } else {
    forms_.giveBack();
  }
  active_[draft.experiment] = &draft;
  isOpen_ = true;
  emit changed();
  if (namesFile(draft.experiment)) reload(draft.experiment);
  emit opened(showsTrace && !draft.isHeld);
}

void EditorState::addFile(const Draft& draft) {
  const auto [entry, isNew] = files_.try_emplace(draft.experiment, toQt(draft.experiment));
  if (!isNew) return;
  const UserFile* added = &entry->second;
  connect(added, &UserFile::changedOnDisk, this, [this, path = draft.experiment] { reload(path); });
  connect(added, &UserFile::noted, this, [this](const Message& note) { emit noticed({toQt(note)}); });
  connect(added, &UserFile::edited, this, [this] {
    checkAfter(editPauseMs);
    emit changed();
  });
  connect(added, &UserFile::reported, this, [this](const EditReport& report) {
    take(report);
    emit changed();
  });
}

void EditorState::reload(const std::string& path) {
  Draft& draft = *active_.at(path);
  std::string saved;
  if (const auto why = failure_of([&] { saved = compiler::read_source(toPath(toQt(path))).text; }))
    return emit noticed(Notice::error(toQt(*why)));
  const std::string before = std::exchange(draft.initial, saved);
  if (draft.edit.source == before) {
    draft.edit.source = saved;
    if (&draft == current_) showText(toQt(saved));
  } else if (saved != before && saved != draft.edit.source) {
    emit noticed({tr("%1 has changed on disk. The editor keeps what you typed, and Revert loads the file.")
                      .arg(drafts_.titleOf(draft))});
  }
  if (&draft != current_) return;
  checkAfter(0);
  emit changed();
}

void EditorState::toggle() {
  if (current_ != nullptr) {
    isOpen_ = !isOpen_;
    emit changed();
    if (isOpen_) emit opened(false);
  } else if (const ExperimentSpec* spec = forms_.spec()) {
    const auto pair = explain::default_pair(*spec, forms_.request().value_or(Request{}).variants);
    pair.empty() ? emit noticed({tr("This experiment has no teaching kernel to edit.")}) : editCopy(pair[0]);
  }
}

void EditorState::release() {
  current_->isHeld = false;
  showCurrent();
  open(*current_);
}

void EditorState::revert() {
  if (current_->edit.source == current_->initial) return;
  current_->reverted = std::exchange(current_->edit.source, current_->initial);
  showText(toQt(current_->initial));
  isUnkept_ = true;
  checkAfter(0);
  emit changed();
}

void EditorState::discard() {
  drafts_.store().forget(*current_);
  if (file() != nullptr) file()->drop();
  const Draft gone = *std::exchange(current_, nullptr);
  active_.erase(gone.experiment);
  drafts_.all().remove_if([&](const Draft& draft) { return draft.id == gone.id; });
  showCurrent();
  forms_.giveBack();
  if (namesFile(gone.experiment)) forms_.remove(gone.experiment);
  files_.erase(gone.experiment);
  emit changed();
  if (gone.work() == nullptr) return;
  const auto bringBack = [this, gone] {
    open(drafts_.all().emplace_back(gone));
    isUnkept_ = true;
    keep();
  };
  emit noticed({tr("“%1” was discarded.").arg(drafts_.titleOf(gone)), Notice::Tone::note, tr("Bring it back"),
                bringBack});
}

void EditorState::saveCopy(const Draft& draft, const QString& path) {
  keep();
  if (const auto why = failure_of([&] { write_file(toPath(path), draft.edit.source); }))
    return emit noticed(Notice::error(toQt(*why)));
  // Text that Revert took away is not in the saved file, so it stays kept.
  Draft* same = drafts_.find(draft.id);
  if (same != nullptr && same->edit == draft.edit && same->reverted.empty()) drafts_.store().forget(*same);
  emit noticed({tr("Saved %1.").arg(path), Notice::Tone::done});
}

void EditorState::showCurrent() {
  keep();
  if (file() != nullptr) file()->drop();
  current_ = active_[forms_.chosenId()];
  checkAfter(0);
  if (current_ == nullptr) return;
  // Undo leads to the text that Revert took away, if there is any.
  const QScopedValueRollback ours(isShowing_, true);
  document_.setPlainText(toQt(current_->reverted.empty() ? current_->edit.source : current_->reverted));
  if (!current_->reverted.empty()) changeTextTo(document_, toQt(current_->edit.source));
  known_ = document_.toPlainText();
  emit draftShown();
}

void EditorState::showText(const QString& text) {
  const QScopedValueRollback ours(isShowing_, true);
  if (text != known_) changeTextTo(document_, text);
  known_ = document_.toPlainText();
}

void EditorState::takeText() {
  // New colours count as a change of the document too.
  if (current_ == nullptr || isShowing_) return;
  if (const QString now = document_.toPlainText(); std::exchange(known_, now) == now) return;
  current_->edit.source = known_.toStdString();
  current_->reverted.clear();
  isUnkept_ = true;
  checkAfter(editPauseMs);
  emit changed();
}

void EditorState::keep() {
  if (!std::exchange(isUnkept_, false) || current_ == nullptr) return;
  if (const auto why = drafts_.store().keep(*current_))
    emit noticed(
        Notice::error(tr("The edit could not be kept for the next start, so save it. %1").arg(toQt(*why))));
}

void EditorState::checkAfter(int pauseMs) {
  jobs_.drop();
  pause_.stop();
  if (file() != nullptr) {
    file()->drop();
    file()->noteText(current_->edit.source);
  }
  if (current_ == nullptr) return take({.isFinal = true});
  if (current_->isHeld)
    return take({.status = tr("This text came with the file. It has not been compiled, traced or run here."),
                 .tone = "",
                 .isFinal = true});
  if (!drafts_.isUsable(*current_)) {
    keep();
    return take(
        {.status =
             current_->folder.empty()
                 ? tr("This version of Warpglass lacks the kernel that this is a copy of.")
                 : tr("The kernel that this is a copy of is no longer in %1.").arg(toQt(current_->folder)),
         .tone = "error",
         .isFinal = true});
  }
  take({.status = checkedWith_ || file() != nullptr ? tr("Compiling…")
                                                    : tr("It is compiled once the settings are valid.")});
  pause_.start(pauseMs);
}

void EditorState::check() {
  keep();
  if (file() != nullptr) return file()->check(current_->edit.source, card_);
  if (!checkedWith_) return;
  Request request = *checkedWith_;
  request.edit = current_->edit;
  isWarm_ = true;
  jobs_.add([this, request, experiment = forms_.experiment(), task = drafts_.taskOf(*current_),
             card = card_](const JobQueue::Job& job) {
    checkEdit(*experiment, request, task, card, job.stop, [&](const EditReport& report) {
      job.post([this, report] {
        take(report);
        emit changed();
      });
    });
  });
}

void EditorState::take(const EditReport& report) {
  report_ = report;
  emit reported();
}

}  // namespace warpglass::gui
